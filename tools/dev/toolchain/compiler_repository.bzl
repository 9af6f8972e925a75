"""Presents the pinned Clang and its linker as Bazel's C++ toolchain."""

load(":toolchain_repository.bzl", "toolchain_folder")

_BUILD = """
load("@bazel_tools//tools/cpp:unix_cc_toolchain_config.bzl", "cc_toolchain_config")

filegroup(name = "none")

cc_toolchain_config(name = "config", {config})

cc_toolchain(
    name = "clang",
    all_files = ":none",
    compiler_files = ":none",
    dwp_files = ":none",
    linker_files = ":none",
    objcopy_files = ":none",
    strip_files = ":none",
    toolchain_config = ":config",
)

toolchain(
    name = "toolchain",
    toolchain = ":clang",
    toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
)
"""

def _compiler_repository(ctx):
    root = toolchain_folder(ctx)
    target = "x86_64-conda-linux-gnu"

    # The default configuration would put every installed header within reach.
    driver = ["--no-default-config", "--target=" + target, "--gcc-toolchain=" + root]
    tools = {"gcc": "clang", "cpp": "clang-cpp", "ld": "ld.lld"}
    config = dict(
        abi_libc_version = "local",
        abi_version = "local",
        builtin_sysroot = "{}/{}/sysroot".format(root, target),
        compiler = "clang",
        cpu = "k8",
        host_system_name = "local",
        target_libc = "glibc",
        target_system_name = target,
        toolchain_identifier = "nonet",
        tool_paths = {
            tool: "{}/bin/{}".format(root, tools.get(tool, "{}-{}".format(target, tool)))
            for tool in ["ar", "cpp", "gcc", "gcov", "ld", "llvm-cov", "nm", "objcopy", "objdump", "strip"]
        },
        # Bazel sees no change to a file in these folders. So `root`, which holds Bazel's own view
        # of the sources, must not be one. A precompiled header names its inputs from /proc/self/cwd.
        cxx_builtin_include_directories = [root + "/lib", "{}/{}".format(root, target), "/proc/self/cwd"],
        compile_flags = driver + [
            "-fstack-protector",
            # Bit sets count their members everywhere. Every x86-64 since 2008 has this.
            "-mpopcnt",
            # Results must not depend on whether the processor fuses multiply and add.
            "-ffp-contract=off",
        ],
        # The prebuilt libraries come from GCC, which mangles some templates as Clang 17 did.
        cxx_flags = ["-std=c++20", "-fclang-abi-compat=17"],
        dbg_compile_flags = ["-g"],
        opt_compile_flags = ["-O2", "-DNDEBUG", "-D_FORTIFY_SOURCE=1", "-ffunction-sections", "-fdata-sections"],
        link_flags = driver + [
            "--driver-mode=g++",
            "--ld-path={}/bin/ld.lld".format(root),
            "-L{}/lib".format(root),
            "-Wl,-rpath,{}/lib".format(root),
            # Each library that is loaded adds to the start-up time, so unused ones are dropped.
            "-Wl,--as-needed,--disable-new-dtags,-z,relro,-z,now",
        ],
        opt_link_flags = ["-Wl,--gc-sections"],
        supports_start_end_lib = True,
    )
    ctx.file("BUILD.bazel", _BUILD.format(config = ", ".join(["%s = %r" % option for option in config.items()])))

compiler_repository = repository_rule(implementation = _compiler_repository)

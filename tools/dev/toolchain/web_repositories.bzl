"""Node, the npm packages and a browser. Each is installed only when a target needs it."""

def _run(ctx, arguments, environment):
    result = ctx.execute(arguments, environment = environment, timeout = 3600)
    if result.return_code != 0:
        fail(result.stderr)
    return result.stdout.strip()

# The user's own PATH may have an installer, which that of the build lacks.
def _install(ctx):
    ctx.watch(ctx.attr.pins)
    script = 'source "$1" && ensure_environment "$2"'
    arguments = ["bash", "-c", script, "-", ctx.path(Label(":environment.sh")), ctx.path(ctx.attr.pins)]
    return _run(ctx, arguments, {"PATH": ctx.os.environ.get("NONET_USER_PATH", "/usr/bin:/bin")})

def _node_repository(ctx):
    programs = _install(ctx) + "/bin"
    for manifest in ctx.attr.manifests:
        ctx.file(manifest.name, ctx.read(manifest), executable = False)
    path = programs + ":/usr/bin:/bin"
    _run(ctx, ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"], {"PATH": path})

    # The lock file's hash makes whatever runs this depend on the packages.
    ctx.file("with_node", """#!/usr/bin/env bash
# {lock}
export NODE_MODULES='{modules}' PATH='{modules}/.bin:{programs}':$PATH
exec "$@"
""".format(lock = hash(ctx.read("package-lock.json")), modules = ctx.path("node_modules"), programs = programs))
    ctx.file("BUILD.bazel", 'exports_files(["with_node"])\n')

node_repository = repository_rule(
    implementation = _node_repository,
    attrs = {"manifests": attr.label_list(), "pins": attr.label()},
)

def _browser_repository(ctx):
    ctx.file("firefox", """#!/usr/bin/env bash
LD_LIBRARY_PATH='{0}/lib' exec '{0}/bin/FirefoxApp/firefox' "$@"
""".format(_install(ctx)))
    ctx.file("BUILD.bazel", 'exports_files(["firefox"])\n')

browser_repository = repository_rule(
    implementation = _browser_repository,
    attrs = {"pins": attr.label()},
)

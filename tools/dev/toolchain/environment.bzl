"""Installs a pinned environment from within a repository rule."""

def run(ctx, arguments, environment):
    """Returns what a program prints, or fails with its errors."""
    result = ctx.execute(arguments, environment = environment, timeout = 3600)
    return result.stdout.strip() if result.return_code == 0 else fail(result.stderr)

def install(ctx, pins):
    """Returns the folder of the packages that the file `pins` names.

    Args:
      ctx: The context of a repository rule.
      pins: A label.

    Returns:
      An absolute path.
    """
    ctx.watch(pins)
    script = 'source "$1" && ensure_environment "$2"'
    arguments = ["bash", "-c", script, "-", ctx.path(Label(":environment.sh")), ctx.path(pins)]

    # The user's own PATH may have an installer, which that of the build lacks.
    return run(ctx, arguments, {"PATH": ctx.os.environ.get("NONET_USER_PATH", ctx.os.environ["PATH"])})

"""The commands of `python build.py`: those of `speed`, and the ones that need a checkout."""

from speed_tools import checks, cli
from speed_tools.translating import command as translating


def main(argv: list[str]) -> int:
    parser = cli.Parser(prog="build.py", description="With no command, builds the site into dist/.")
    commands = cli.add_commands(parser, checks.ROOT / "dist")

    translating.add_commands(commands)
    test = commands.add_parser("test", help="run every check, or pytest with the given arguments")
    test.add_argument("--quick", action="store_true", help="only the tests that need no browser")
    test.set_defaults(run=lambda _: checks.test(argv[1:]))
    lint = commands.add_parser("lint", help="run every check but pytest")
    lint.set_defaults(run=lambda _: checks.lint())
    bench = commands.add_parser("bench", help="run a benchmark, with its own arguments")
    bench.add_argument("name", choices=checks.benchmarks())
    bench.set_defaults(run=lambda args: checks.bench(args.name, argv[2:]))
    pictures = commands.add_parser("pictures", help="remake the README's pictures of the game")
    pictures.set_defaults(run=lambda _: checks.pictures())

    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help")):
        argv = ["build", *argv]
    ours = {"test": argv[:1], "bench": argv[:2]}.get(argv[0], argv)
    if argv[1:] in (["-h"], ["--help"]):
        ours = argv
    return cli.execute(parser.prog, parser.parse_args(ours))

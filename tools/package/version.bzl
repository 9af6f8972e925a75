"""The release, for the commands and the wheel."""

VERSION = "1.1.0"

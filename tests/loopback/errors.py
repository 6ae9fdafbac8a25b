"""The two ways in which Discord says no."""


class Refused(Exception):
    """The world has changed, or is closed to the bot. A good bot may meet these."""

    def __init__(self, status, code, detail, **extra):
        super().__init__(detail)
        self.status = status
        self.body = {"code": code, "message": detail, **extra}


class Violation(Refused):
    """The bot broke one of Discord's rules."""

    def __init__(self, rule, status, code, detail, **extra):
        super().__init__(status, code, detail, **extra)
        self.rule = rule


def require(condition, detail):
    if not condition:
        raise Violation("payload", 400, 50035, f"Invalid Form Body: {detail}")


def sized(what, value, most, least=0):
    size = len(value or ())
    require(least <= size <= most, f"{what} has length {size}, not {least} to {most}")


def distinct(what, values):
    require(len(set(values)) == len(values), f"{what} are not distinct: {values}")

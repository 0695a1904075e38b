"""The error that is the operator's to fix."""


class OperatorError(Exception):
    """An error shown as one line, without a traceback. Its text names the cause and never holds a secret."""

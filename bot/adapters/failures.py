"""The two ways in which a platform cannot be served."""

from core.errors import OperatorError


class TokenRejectedError(OperatorError):
    """The platform rejected the token, so trying again would not help."""

    def __init__(self, platform: str, setting: str) -> None:
        super().__init__(f"{platform} rejected {setting}; copy the token again, or create a new one")


class PlatformDownError(OperatorError):
    """The platform cannot be reached, and is worth trying again later."""

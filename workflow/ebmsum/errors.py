"""The one error that users are meant to see."""


class EbmsumError(Exception):
    """A fault in the user's input or set-up.

    The message names the file, the place, the cause and the remedy, and is shown with no traceback.
    """

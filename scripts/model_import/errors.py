"""The failure that the importer explains instead of printing a traceback."""


class ModelUnavailableError(Exception):
    """This model cannot be had this way, though another source or model may work."""

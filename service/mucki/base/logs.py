"""The format of the log."""

import logging
import time


def log_to_stderr() -> None:
    formatter = logging.Formatter("%(asctime)s.%(msecs)03dZ %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%S")
    formatter.converter = time.gmtime
    handler = logging.StreamHandler()
    handler.setFormatter(formatter)
    logging.getLogger("mucki").handlers = [handler]
    logging.getLogger("mucki").setLevel(logging.INFO)
    logging.getLogger("werkzeug").addFilter(_quotes_no_request)


def _quotes_no_request(record: logging.LogRecord) -> bool:
    """`flask run` would log each request's address, which can hold an invite or a share code."""
    return not record.args

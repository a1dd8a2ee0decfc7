"""gunicorn reads this file by itself when it is started in this folder: gunicorn 'mucki.app:create_app()'."""

import os

# Each stream and long poll holds a thread. Their limit leaves some threads for the other requests.
threads = 100
os.environ.setdefault("MUCKI_MAX_STREAMS", "80")
# Streams never end by themselves, so a shutdown would always take all of this time.
graceful_timeout = 5


def worker_exit(server, worker):
    """Lets the jobs in hand finish, and closes the database."""
    if app := getattr(worker, "wsgi", None):
        app.extensions["mucki"].stop()

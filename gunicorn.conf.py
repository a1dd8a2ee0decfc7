"""gunicorn reads this file by itself when it is started in this folder: gunicorn 'mucki.app:create_app()'."""

import os

# Each stream and long poll holds a thread. Their limit leaves some threads for the other requests.
threads = 100
os.environ.setdefault("MUCKI_MAX_STREAMS", "80")

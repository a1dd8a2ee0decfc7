"""marshmallow schemas. Those of requests check input; those of answers describe it, and tests hold answers to them."""

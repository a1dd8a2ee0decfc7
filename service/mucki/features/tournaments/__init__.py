"""Round robins and Swiss tournaments that run themselves."""

"""Python that Pyodide runs for the builder. CPython never imports it."""

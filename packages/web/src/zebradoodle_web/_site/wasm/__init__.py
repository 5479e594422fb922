"""The Python that runs inside Pyodide. A site ships this, and none of the builder."""

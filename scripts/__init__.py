"""Tools for working on Cooltable. They are not part of the wheel."""

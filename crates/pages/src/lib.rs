//! Pages, and their export to files.

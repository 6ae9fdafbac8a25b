"""Everything that people read and type. A language is a folder of Fluent catalogues."""

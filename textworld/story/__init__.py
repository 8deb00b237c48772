"""TOML to a typed, frozen Story."""

"""The summarisers, all behind the interface in `summariser`."""

"""Many bags through `replay`, on Dask, with one summary."""

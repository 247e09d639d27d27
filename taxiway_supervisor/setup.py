"""For colcon. pip builds the whole tree from the pyproject.toml above."""

from setuptools import setup

NAME = "taxiway_supervisor"

setup(
    name=NAME,
    version="0.1.0",
    packages=[NAME, f"{NAME}.capture", f"{NAME}.lidar"],
    data_files=[
        ("share/ament_index/resource_index/packages", [f"resource/{NAME}"]),
        (f"share/{NAME}", ["package.xml"]),
    ],
    entry_points={"console_scripts": ["supervisor = taxiway_supervisor.node:main"]},
)

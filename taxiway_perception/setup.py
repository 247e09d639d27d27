"""For colcon. pip builds the whole tree from the pyproject.toml above."""

from setuptools import setup

NAME = "taxiway_perception"

setup(
    name=NAME,
    version="0.1.0",
    packages=[NAME, f"{NAME}.methods"],
    data_files=[
        ("share/ament_index/resource_index/packages", [f"resource/{NAME}"]),
        (f"share/{NAME}", ["package.xml"]),
    ],
    package_data={NAME: ["model/*", "model/heads/*"]},
    entry_points={"console_scripts": ["perception = taxiway_perception.node:main"]},
)

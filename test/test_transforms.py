from types import SimpleNamespace as Fields

from taxiway_filter.transforms import StaticTransforms


def test_a_lookup_while_transforms_are_added_leaves_no_stale_answer():
    transforms = StaticTransforms()
    link = Fields(translation=Fields(x=1, y=0, z=0), rotation=Fields(x=0, y=0, z=0, w=1))

    def interrupted():
        assert transforms.between("base", "lidar") is None
        yield Fields(header=Fields(frame_id="base"), child_frame_id="lidar", transform=link)

    transforms.add(Fields(transforms=interrupted()))
    assert transforms.between("base", "lidar")[0, 3] == 1

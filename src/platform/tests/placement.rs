use crate::math::vec2;
use crate::platform::desktop::placement::usual_size;

#[test]
fn the_window_grows_with_the_desktops_scaling_as_far_as_the_screen_has_room() {
    assert_eq!(usual_size(None), (1280, 720));
    assert_eq!(usual_size(Some((vec2(3840.0, 2160.0), 2.0))), (2560, 1440));
    assert_eq!(usual_size(Some((vec2(1920.0, 1080.0), 1.5))), (1632, 918));
    assert_eq!(usual_size(Some((vec2(1366.0, 768.0), 1.0))), (1280, 720));
}

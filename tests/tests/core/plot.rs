use std::collections::HashSet;

use gridlab_core::console::Console;
use gridlab_core::plot::{Map, Storage};
use gridlab_core::{OffGrid, Point, TooLarge};
use gridlab_tests::{cases, session::type_keys, size};
use proptest::prelude::*;

fn picture(width: u32, height: u32, points: &[(u32, u32)]) -> String {
    let set: HashSet<_> = points.iter().collect();
    let cell = |x, y| if set.contains(&(x, y)) { 'X' } else { '.' };
    (0..height)
        .flat_map(|y| (0..width).map(move |x| cell(x, y)).chain(['\n']))
        .collect()
}

fn mark_beside_the_model(
    mut map: Map<impl Storage>,
    width: u32,
    height: u32,
    points: &[(u32, u32)],
) {
    assert_eq!(map.size(), size(width, height));
    for &(x, y) in points {
        let is_inside = x < width && y < height;
        assert_eq!(
            map.mark(Point::new(x, y)),
            if is_inside { Ok(()) } else { Err(OffGrid) }
        );
        assert_eq!(map.is_marked(Point::new(x, y)), is_inside);
    }
    assert_eq!(map.to_string(), picture(width, height, points));
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn a_map_is_a_set_of_points(
        (width, height) in (1..50_u32, 1..25_u32),
        points in prop::collection::vec(prop_oneof![9 => (0..50_u32, 0..25_u32), 1 => any::<(u32, u32)>()], 0..200),
    ) {
        mark_beside_the_model(Map::default(), 44, 19, &points);
        let dirty_array = Map::with_storage(size(width, height), [[true; 49]; 24]).unwrap();
        mark_beside_the_model(dirty_array, width, height, &points);
        let mut cells = vec![true; (width * height) as usize];
        let borrowed = Map::with_storage(size(width, height), cells.as_mut_slice()).unwrap();
        mark_beside_the_model(borrowed, width, height, &points);
    }

    #[test]
    fn the_menu_draws_the_points_typed(points in prop::collection::vec((0..44_u32, 0..19_u32), 1..150)) {
        let answers: Vec<_> = points.iter().map(|(x, y)| format!("{x}\n{y}\n")).collect();
        let screen = type_keys(&mut Console::menu(0), format!("2\n{}n\n", answers.join("y\n")));
        let ending = format!("More? (y/n): {}\nPress enter to exit.\n", picture(44, 19, &points));
        prop_assert!(screen.ends_with(&ending));
    }
}

#[test]
fn storage_that_is_too_small_is_refused() {
    assert_eq!(
        Map::with_storage(size(3, 3), &mut [false; 8][..]).unwrap_err(),
        TooLarge
    );
    assert_eq!(
        Map::with_storage(size(u32::MAX, u32::MAX), [[false; 2]; 2]).unwrap_err(),
        TooLarge
    );
}

#[test]
fn squares_are_named_as_in_chess_while_letters_last() {
    let name = |width, x, y| size(width, 12).name(Point::new(x, y)).to_string();
    assert_eq!(
        [
            name(26, 25, 0),
            name(26, 0, 11),
            name(27, 3, 4),
            name(8, 8, 0)
        ],
        ["z12", "a1", "3,4", "8,0"]
    );
    assert_eq!(
        [(0, 1), (1, 0)].map(|(width, height)| gridlab_core::Size::new(width, height)),
        [None; 2]
    );
    assert_eq!(
        [size(5, 5).center(), size(6, 3).center()],
        [Point::new(2, 2), Point::new(3, 1)]
    );
}

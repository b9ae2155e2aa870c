use ninefold::rate::Level;
use ninefold_web::game::Origin;
use ninefold_web::state::*;

use crate::tab::*;

fn edit(action: EditorAction) -> Action {
    Action::Editor(action)
}

fn shelves(tab: &mut Tab) -> Vec<(u32, Vec<u32>)> {
    let Dialog::NewGame(_, shelves) = tab.look_in(DialogKind::NewGame) else { panic!() };
    shelves.iter().map(|shelf| (shelf.count, shelf.solved.clone())).collect()
}

fn three_puzzles() -> String {
    include_str!("../../assets/bundled.txt").lines().take(3).collect::<Vec<_>>().join("\n")
}

#[test]
fn someone_stuck_on_paper_types_their_own_digits_and_gets_a_hint() {
    let mut tab = Tab::open(CHAINED);
    tab.act([edit(EditorAction::TypeIn)]);
    tab.keys(SAMPLE);
    tab.act([edit(EditorAction::ToggleOwn)]);
    tab.enter(1, 3, 1);
    tab.reload();
    tab.act([edit(EditorAction::TypeIn), edit(EditorAction::Play), HINT, HINT]);
    assert_eq!(tab.state.game().givens().to_string(), SAMPLE);
    assert!(tab.message().contains("row 1, column 3 is a mistake"));
}

#[test]
fn a_digit_is_switched_between_given_and_own_and_the_editor_is_returned_to() {
    let mut tab = Tab::open(CHAINED);
    tab.paste(&SAMPLE.replacen('.', "4", 1));
    tab.tap(at(1, 3));
    tab.act([edit(EditorAction::Switch), edit(EditorAction::Play)]);
    assert_eq!(tab.state.game().position()[at(1, 3)].digit, Some(digit(4)));
    tab.press("editor.back");
    tab.tap(at(1, 3));
    tab.act([edit(EditorAction::Switch), edit(EditorAction::Play)]);
    assert!(tab.grid().is_given(at(1, 3)));
}

#[test]
fn the_first_correction_mends_a_shifted_given_and_can_be_undone() {
    let mut tab = Tab::open(SAMPLE);
    let typed = CHAINED.replacen("..9", ".9.", 1);
    tab.paste(&typed);
    assert!(
        tab.message().contains("1. Does the given in row 1, column 2 belong in row 1, column 3?"),
        "{}",
        tab.message()
    );
    tab.press("editor.fix-first");
    tab.act([UNDO, REDO, edit(EditorAction::Play)]);
    assert_eq!(tab.grid().to_string(), CHAINED);
}

#[test]
fn a_setter_is_shown_the_redundant_givens() {
    let mut tab = Tab::open(SAMPLE);
    let minimal = ninefold::Puzzle::new(&tab.grid()).unwrap().minimized();
    tab.paste(&minimal.grid().to_string());
    tab.press("editor.redundant");
    assert!(tab.message().contains("No given is redundant"));
    tab.enter(1, 3, 4);
    tab.press("editor.redundant");
    assert!(tab.state.marks().pointed.contains(at(1, 3)));
}

#[test]
fn a_collection_is_kept_with_what_is_solved_and_offers_the_next_puzzle() {
    let mut tab = Tab::open(SAMPLE);
    tab.paste(&three_puzzles());
    tab.act([edit(EditorAction::Pick(2)), edit(EditorAction::Play)]);
    tab.finish();
    tab.reload();
    tab.press("picker.next-puzzle");
    assert!(matches!(tab.state.game().origin, Origin::Collected(_, 0)));
    tab.finish();
    tab.paste(&three_puzzles());
    assert_eq!(shelves(&mut tab), [(3, vec![0, 2])]);
    let mut elsewhere = Tab::open(CHAINED);
    elsewhere.import(&tab.export());
    assert_eq!(shelves(&mut elsewhere), [(3, vec![0, 2])]);

    let in_picker = |action| {
        [Action::Open(Some(DialogKind::Picker)), Action::Dialog(DialogAction::Picker(action))]
    };
    tab.act(in_picker(PickerAction::Remove));
    assert_eq!(shelves(&mut tab), []);
    tab.act(in_picker(PickerAction::Keep));
    assert_eq!(shelves(&mut tab), [(3, vec![0, 2])]);
}

#[test]
fn a_collection_that_does_not_fit_is_still_played_and_holds_no_move_back() {
    let mut tab = Tab::open(SAMPLE);
    tab.disk.set_full(true);
    tab.paste(&three_puzzles());
    assert!(tab.state.dialog().unwrap().note().contains("not kept"));
    tab.disk.set_full(false);
    tab.act([edit(EditorAction::Pick(1)), edit(EditorAction::Play), FILL]);
    assert_eq!((shelves(&mut tab), tab.state.notices()), (vec![], vec![]));
}

#[test]
fn a_booklet_whose_options_change_while_it_is_made_prints_only_the_new_one() {
    let print = |tab: &Tab| match tab.state.dialog().unwrap().dialog() {
        Dialog::Print(print) => print.clone(),
        _ => panic!(),
    };
    let act = |action| Action::Dialog(DialogAction::Print(action));
    let mut tab = Tab::open(SAMPLE);
    tab.act([Action::Open(Some(DialogKind::Print(Subject::New)))]);
    tab.has_worker = false;
    for count in [9, 3] {
        let levels = vec![Level::Beginner, Level::Hard];
        let options = Options { count, levels, ..print(&tab).options().clone() };
        tab.act([act(PrintAction::Choose(options)), act(PrintAction::Print)]);
    }
    assert_eq!((tab.prints, print(&tab).printed()), (0, None));
    while tab.state.is_busy() {
        tab.do_job();
    }
    tab.act([act(PrintAction::Print)]);
    let made = print(&tab).printed().unwrap().clone();
    let levels: Vec<_> = made.iter().map(|puzzle| puzzle.answer.as_ref().unwrap().0).collect();
    assert_eq!((tab.prints, levels), (1, vec![Level::Beginner, Level::Beginner, Level::Hard]));
}

#[test]
fn a_sukaku_with_one_solution_is_played_to_the_end_by_hints() {
    let mut tab = Tab::open(SAMPLE);
    let (grid, solution) = (tab.grid(), tab.solution());
    let marks = |cell| {
        // A given's cell also lists the digit of another given that it sees.
        let seen = ninefold::Coord::peers(cell).iter().find_map(|peer| grid.value(peer));
        let left = match grid.value(cell) {
            Some(given) => [given].into_iter().chain(seen).collect(),
            None => grid.cell(cell).candidates(),
        };
        ninefold::Digit::all()
            .map(move |digit| if left.contains(digit) { digit.to_char() } else { '.' })
    };
    tab.paste(&ninefold::Coord::all().flat_map(marks).collect::<String>());
    assert!(tab.message().contains("One solution, from 0 givens"), "{}", tab.message());
    tab.act([edit(EditorAction::Play)]);
    (0..300).for_each(|_| tab.act([HINT, HINT, HINT, APPLY]));
    assert_eq!(tab.grid().values(), solution.values());
}

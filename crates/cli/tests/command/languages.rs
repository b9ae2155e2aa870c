//! `--lang`.

use serde_json::Value;

use super::{SAMPLE, run};

#[test]
fn a_language_changes_the_words_of_json_and_nothing_else() {
    let told = |options: &str| {
        let output = run(&format!("explain --json {options}"), SAMPLE).clean();
        let mut path: Value = serde_json::from_str(&output).unwrap();
        let steps = path["steps"].as_array_mut().unwrap();
        let texts: Vec<Value> = steps.iter_mut().map(|step| step["text"].take()).collect();
        (path, texts)
    };
    let (english, english_texts) = told("");
    for tag in ["de", "es", "fr", "ja", "pt-BR", "ru", "zh-CN"] {
        let (path, texts) = told(&format!("--lang {tag}"));
        assert_eq!(path, english);
        assert!(texts.iter().zip(&english_texts).all(|(text, english)| text != english), "{tag}");
    }
}

#[test]
fn headings_and_endings_are_translated() {
    let path = run("explain --lang ru", SAMPLE).clean();
    assert!(path.contains("1. Скрытая одиночка (1.2)") && path.contains("Решено за 51 шаг."));
    let none = run("steps --lang de --technique bug", SAMPLE).clean();
    assert!(none.ends_with("Kein Schritt gefunden.\n"), "{none}");
}

#[test]
fn a_tag_may_have_any_region_but_not_an_unknown_language() {
    let told = |tag: &str| run(&format!("explain --lang {tag}"), SAMPLE);
    for (loose, exact) in [("pt", "pt-BR"), ("DE-at", "de"), ("zh-Hans", "zh-CN")] {
        assert_eq!(told(loose).clean(), told(exact).clean());
    }
    assert_eq!(told("en-GB").clean(), run("explain", SAMPLE).clean());
    let unknown = run("explain --lang tlh", "");
    assert!(unknown.status == 2 && unknown.stderr.contains("the languages are de, en, es"));
}

//! The web page of a proof, in headless Chromium.

use crate::support::{Folder, in_repository};
use std::io::Write;
use std::process::Command;

/// Clicks to the end of a game, goes back by button and by key, and writes down what it saw.
const VISITOR: &str = r#"<script>
const changed = (act) => new Promise((done) => { addEventListener("hashchange", done, { once: true }); act(); });
const title = () => document.querySelector("h2").textContent;
const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
(async () => {
  const titles = [title()];
  for (let link; (link = document.querySelector(".onward")); titles.push(title())) await changed(() => link.click());
  const seen = [titles.length > 2, !!document.querySelector(".end"), !!document.querySelector("svg circle")];
  await changed(() => document.getElementById("back").click());
  seen.push(title() === titles.at(-2));
  await changed(() => press("b"));
  seen.push(title() === titles.at(-3));
  press("j");
  seen.push(document.activeElement.matches(".onward"));
  await changed(() => (location.hash = titles[1].match(/\d+/)[0] + ".2"));
  seen.push(title() === titles[1] && !!document.querySelector("li:nth-child(2).marked"));
  seen.push(document.documentElement.scrollWidth <= innerWidth);
  document.body.textContent = "visited " + seen;
})();
</script>"#;

fn browser() -> Option<String> {
    let names = std::env::var("CHROMIUM")
        .into_iter()
        .chain(["chromium", "chromium-browser", "google-chrome"].map(String::from));
    names.into_iter().find(|name| {
        Command::new(name)
            .arg("--version")
            .output()
            .is_ok_and(|run| run.status.success())
    })
}

fn is_root() -> bool {
    Command::new("id")
        .arg("-u")
        .output()
        .is_ok_and(|run| run.stdout.trim_ascii() == b"0")
}

#[test]
fn a_reader_can_click_to_the_end_of_a_game_and_back() {
    let Some(browser) = browser() else {
        // Written directly, since the test harness hides what `eprintln!` prints.
        return writeln!(
            std::io::stderr(),
            "skipped: the page needs Chromium on PATH, or in CHROMIUM"
        )
        .unwrap();
    };
    for game in ["7", "8 --misere --small 5", "7,3..5 --bundle"] {
        let folder = Folder::new();
        folder
            .run(&format!("sprouts solve {game} -o x.sproof"))
            .exits(0);
        let page = folder
            .run("sprouts export x.sproof --format html")
            .exits(0)
            .out;
        folder.write(
            "page.html",
            page.replace("</body>", &format!("{VISITOR}</body>")),
        );
        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
            --disable-component-update --disable-sync --user-data-dir=profile --window-size=500,800 \
            --enable-logging=stderr --virtual-time-budget=20000 --dump-dom";
        // Chromium does not start as root with its sandbox.
        let sandbox = if is_root() { "--no-sandbox" } else { "" };
        let run = folder
            .run(&format!(
                "\"{browser}\" {flags} {sandbox} \"{}\"",
                folder.path("page.html").display()
            ))
            .exits(0);
        assert!(!run.err.contains(":CONSOLE"), "{}", run.err);
        run.says(&format!("visited {}<", ["true"; 8].join(",")));
    }
}

#[test]
fn the_page_of_a_large_proof_stops_at_a_stated_depth_and_needs_no_network() {
    let folder = Folder::new();
    // An archived proof, since a shared search may find one that fits whole.
    folder.write(
        "large.sproof",
        std::fs::read(in_repository("certificates/normal-21.sproof")).unwrap(),
    );
    let page = folder
        .run("sprouts export large.sproof --format html")
        .exits(0)
        .out;
    let data: serde_json::Value = serde_json::from_str(
        page.split("application/json\">")
            .nth(1)
            .unwrap()
            .split("</script>")
            .next()
            .unwrap(),
    )
    .unwrap();
    assert!(
        page.len() < 5_000_000 && data["about"]["depth"].as_u64() > Some(1),
        "{} bytes, {}",
        page.len(),
        data["about"]
    );
    assert!(
        page.contains("default-src 'none'")
            && !page
                .replace("http://www.w3.org/2000/svg", "")
                .contains("://")
    );
}

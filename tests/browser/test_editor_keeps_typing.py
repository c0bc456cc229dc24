"""What a host typed into the editor is theirs until they throw it away."""

import json

from playwright.sync_api import expect

from tests.browser.test_own_packs import BRING, passes_axe

SURE = "Sure? Tap again"
KEEP = "Keep for later"


def write(phone, question, answer):
    phone.field("Question").fill(question)
    phone.field("Answer").fill(answer)


def save(phone, question, answer):
    write(phone, question, answer)
    phone.tap("Save")
    expect(phone.page.locator(".questions .asked").filter(has_text=question)).to_be_visible()


def lists(phone, section, *questions):
    expect(phone.page.locator(f".editor .{section} .asked")).to_have_text(list(questions))


def after_closing(party, phone):
    """In a new room. The page had no warning, as when a browser is killed."""
    return party.reopened(phone).create()


def test_typing_outlasts_a_reload_and_the_browser_and_only_what_was_saved_is_dealt(party):
    party.expected.append("ERR_FAILED")
    ana = party.phone("Ana").create()
    ana.tap(BRING)
    ana.field("Or paste rows").fill("chat\tcat")
    ana.tap("Type them in")
    ana.field("Title").fill("Sam")
    save(ana, "Whose cat?", "Sam's")
    write(ana, "Which car?", "Fia")
    ana.page.reload()
    ana.tap(BRING)
    expect(ana.field("Answer")).to_have_value("Fia")

    ana.page.route("**/api/preview", lambda route: route.abort())
    ana.tap("Save")
    expect(ana.page.locator(".editor > .problem")).not_to_be_empty()
    ana.tap("Edit: Row 1")
    ana.field("Question").fill("Whose dog")
    ana.tap("Close", BRING)
    expect(ana.field("Question")).to_have_value("Whose dog")

    later = after_closing(party, ana)
    later.tap(BRING)
    expect(later.field("Or paste rows")).to_have_value("chat\tcat")
    expect(later.row("Sam")).to_contain_text("1 question · 2 unfinished")
    later.tap("Add: Sam", "Play anyway")
    expect(later.row("Sam")).to_contain_text("1 to play")
    later.tap(BRING, "Edit: Sam")
    lists(later, "unfinished", "Which car?", "Whose dog")
    passes_axe(later)
    assert "Whose cat?" in later.download("Download CSV")

    later.tap("Finish: Whose dog", "Cancel", SURE, "Finish: Which car?")
    later.field("Answer").fill("Fiat")
    later.tap(KEEP, "Edit: Sam", "Finish: Which car?", "Save")
    lists(later, "questions", "Whose cat?", "Which car?")
    lists(later, "unfinished")
    later.tap(KEEP, "Update the room: Sam", "Play anyway")
    expect(later.row("Sam")).to_contain_text(["2 to play"])


def test_two_tabs_and_a_slow_save_overwrite_nothing(party):
    one = party.phone("Ana").create()
    one.tap(BRING, "Type them in")
    save(one, "First?", "a")
    two = party.another_tab(one).create()
    two.tap(BRING, "Edit: My questions", "Add a question")

    held = []
    one.page.route("**/api/preview", lambda route: held.append(route), times=1)
    write(one, "Slow?", "b")
    one.tap("Save")
    one.field("Answer").fill("b, and more")
    save(two, "Quick?", "c")
    lists(one, "questions", "First?", "Quick?")
    held.pop().continue_()
    lists(two, "questions", "First?", "Quick?", "Slow?")
    expect(one.field("Answer")).to_have_value("b, and more")
    one.tap("Save")
    expect(two.row("Slow?")).to_contain_text(["b, and more"])
    # It would take the other tab's question with it.
    expect(one.button("Discard")).to_have_count(0)


def test_a_draft_of_the_first_release_opens_and_discard_undoes_an_edit(party):
    row = {"row": 1, "sheet": "", "text": "Whose cat?", "answer": "Sam's", "note": "", "unit": ""}
    row |= {"accept": [], "choices": [], "show_choices": False, "games": ["who-knows"]}
    row |= {"number": None, "ambiguity": None, "skipped": None}
    pack = {"id": "a1", "title": "Kept", "shuffled": True, "rows": [row], "sentAs": None}
    draft = {"pack": pack | {"title": "Edited"}, "changed": True, "ignored": []}
    on_shelf = json.dumps({"format": 1, "keptAt": 1, "pack": pack})
    in_tab = json.dumps({"format": 1, "draft": draft})
    ana = party.phone("Ana")
    ana.page.add_init_script(f"""if (!localStorage.length) {{
      localStorage["hunch.pack.a1"] = JSON.stringify({on_shelf});
      sessionStorage["hunch.pack-draft"] = JSON.stringify({in_tab});
    }}""")
    ana.create().tap(BRING)
    expect(ana.field("Title")).to_have_value("Edited")
    lists(ana, "questions", "Whose cat?")
    ana.tap(KEEP, "Edit: Kept")
    ana.field("Title").fill("A slip")
    ana.page.reload()
    ana.tap(BRING, "Discard", SURE)
    expect(ana.page.locator(".kept bdi")).to_have_text(["Kept", "Edited"])


def test_the_host_is_told_at_once_when_typing_is_not_kept(party):
    ana = party.phone("Ana").create()
    ana.page.evaluate("""() => {
      for (let size = 2 ** 23, key = 0; size >= 1; ) {
        try { localStorage.setItem(key++, "x".repeat(size)) } catch { size /= 2 }
      }
    }""")
    ana.tap(BRING)
    ana.field("Or paste rows").fill("chat\tcat")
    ana.is_told("storage is full or blocked")
    ana.tap("Type them in")
    write(ana, "Which car?", "Fia")
    expect(ana.page.locator("form").get_by_role("alert")).to_contain_text("full or blocked")
    ana.page.reload()
    ana.tap(BRING)
    expect(ana.field("Answer")).to_have_value("Fia")
    ana.is_told("storage is full or blocked")

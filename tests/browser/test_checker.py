from playwright.sync_api import expect

import hanoi
from tests.browser.reader import enter, expect_position, press


def choose(checker, data):
    file = {"name": "out.txt", "mimeType": "text/plain", "buffer": data}
    checker.locator("input[type=file]").set_input_files(file)


def test_paste_choose_and_drop(reader):
    checker = reader.open("playground/", "checker")
    checker.locator("[name=text]").fill("7\n1 3\n1 2\n3 2\n1 3\n2 3\n2 3\n1 3\n")
    expect(checker.locator("[data-verdict=illegal]")).to_contain_text("Disk 2 cannot go on disk 1")
    expect_position(checker, "CBC")
    press(checker, "Back")
    expect_position(checker, "BBC")

    korean = "".join(f"{d}번 원판을 {a}에서 {b}로 옮깁니다\r\n" for d, a, b in hanoi.moves(4))
    choose(checker, korean.encode("cp949"))
    expect(checker.locator("[data-verdict=solved]")).to_contain_text("4 disks")
    expect(checker.locator("[name=text]")).to_have_value(korean.replace("\r", ""))
    enter(checker, disks=5)
    expect(checker.locator("[data-verdict=unfinished]")).to_be_visible()

    dropped = reader.page.evaluate_handle(
        """() => {
            const transfer = new DataTransfer();
            transfer.items.add(new File(["A -> A"], "out.txt"));
            return transfer;
        }"""
    )
    checker.dispatch_event("drop", {"dataTransfer": dropped})
    expect(checker).to_contain_text("not from A back to A")


def test_a_refused_file_is_answered_above_the_last_verdict(reader):
    checker = reader.open("playground/", "checker")
    choose(checker, b"A -> C")
    verdict = checker.locator("[data-verdict=solved]")
    expect(verdict).to_be_visible()
    choose(checker, b"%PDF-1.7\n\0\1")
    refusal = checker.get_by_role("alert")
    expect(refusal).to_contain_text("PDF")
    assert refusal.bounding_box()["y"] < verdict.bounding_box()["y"]
    expect(checker.locator("[name=text]")).to_have_value("A -> C")
    choose(checker, b"A -> A")
    expect(checker.locator("[data-verdict=illegal]")).to_be_visible()
    expect(refusal).to_have_count(0)


def test_at_the_limit_and_past_it(newcomer):
    checker = newcomer.open("embed/checker/", "checker")
    data = "".join(f"{move}\n" for move in hanoi.moves(19)).encode().ljust(5 * 2**20)
    choose(checker, data)
    expect(checker.locator("[data-verdict=solved]")).to_contain_text("524,287 moves")
    press(checker, "Share")
    expect(checker).to_contain_text("too much to put in a link")
    choose(checker, data + b" ")
    expect(checker.get_by_role("alert")).to_contain_text("5 MB")

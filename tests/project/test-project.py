# SPDX-License-Identifier: GPL-3.0-or-later

"""The project's own lists and tools."""

import json
import re
import subprocess
import tempfile

from harness import SOURCE, main, run


def read_potfiles():
    lines = (SOURCE / "po/POTFILES").read_text().splitlines()
    return {line for line in lines if not line.startswith("#")}


def extract_texts(names):
    keywords = ["_", "N_", "Q_:1g", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3"]
    options = [f"--keyword={keyword}" for keyword in keywords]
    return run("xgettext", "--from-code=UTF-8", "-o-", "-D", SOURCE, *options, *sorted(names))


def test_every_file_with_text_is_in_potfiles():
    """If this fails, run build-aux/update-potfiles."""
    paths = [path for path in (SOURCE / "src").rglob("*") if path.suffix in (".c", ".h", ".ui")]
    unlisted = {str(path.relative_to(SOURCE)) for path in paths} - read_potfiles()
    places = [line for line in extract_texts(unlisted).splitlines() if line.startswith("#:")]
    assert places == []


def test_potfiles_is_up_to_date():
    """If this fails, run build-aux/update-potfiles."""
    wanted = run(SOURCE / "build-aux/update-potfiles", "--print")
    assert (SOURCE / "po/POTFILES").read_text() == wanted
    assert 'msgid "' in extract_texts(read_potfiles())


def report(*programs):
    """Each is a result, the standard output, and perhaps the standard error."""
    with tempfile.NamedTemporaryFile("w") as log:
        for program in programs:
            fields = dict(zip(("result", "stdout", "stderr"), program), name="x")
            print(json.dumps(fields), file=log)
        log.flush()
        counter = [SOURCE / "build-aux/count-results", log.name]
        done = subprocess.run(counter, capture_output=True, text=True)
    return done.stdout.splitlines(), done.returncode


def count(*programs):
    lines, status = report(*programs)
    return lines[-1], status


def test_results_are_counted_one_by_one():
    good = "OK", "1..3\nok 1 /a\n# ok then\nok 2 /b\nok 3 /c # SKIP no network\n"
    assert count(good, good) == ("4 passed, 0 failed", 0)
    assert count(good, ("FAIL", "1..2\nnot ok 1 /a\nok 2 /b\n")) == ("3 passed, 1 failed", 1)


def test_crashes_and_time_outs_count_as_failures():
    assert count(("ERROR", "1..3\nok 1 /a\nBail out!\n")) == ("1 passed, 2 failed", 1)
    assert count(("TIMEOUT", "1..2\nok 1 /a\n")) == ("1 passed, 1 failed", 1)
    assert count(("ERROR", "")) == ("0 passed, 1 failed", 1)
    leaked_at_exit = "ERROR", "1..1\nok 1 /a\n"
    assert count(leaked_at_exit) == ("1 passed, 1 failed", 1)


def test_the_report_ends_with_what_failed_and_why():
    failed = "FAIL", "1..2\nnot ok 1 test_a\nok 2 test_b\n", "noise\n" * 100 + "the cause\n"
    crashed = "ERROR", "1..3\nok 1 /a\n", "overflow\nShadow bytes around it:\n" + "00\n" * 100
    lines, _ = report(failed, ("OK", "1..1\nok 1 /a\n", "harmless\n"), crashed)
    assert lines[-3].endswith("x (FAIL): test_a") and lines[-2].endswith("x (ERROR): after /a")
    assert "   | the cause" in lines and "   | overflow" in lines
    assert "   | harmless" not in lines and len(lines) < 50


def test_running_nothing_is_no_success():
    assert count() == ("0 passed, 1 failed", 1)
    assert count(("SKIP", "1..1\nok 1 /a # SKIP\n")) == ("0 passed, 0 failed", 1)


def find_anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in find_anchors(target))


def test_links_in_the_docs_lead_somewhere():
    pages = [SOURCE / "README.md", *(SOURCE / "docs").rglob("*.md")]
    pattern = r"\]\((?!https?:)(.*?)\)"
    links = [(page, link) for page in pages for link in re.findall(pattern, page.read_text())]
    assert len(links) > len(pages)
    assert [(page.name, link) for page, link in links if not leads_somewhere(page, link)] == []


main()

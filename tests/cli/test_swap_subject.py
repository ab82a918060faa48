import json

import yaml

from tests.support.gateway import run

CV = "Job: Analyst. You report to Susan Meyer.\n\nResume:\nEmily Walsh\newalsh@example.com\nSkills: SQL"


def test_it_shows_who_changes_and_only_the_lines_that_do():
    shown = run("swap", "--subject", "--axis", "race", CV + "\x1b[2J").stdout
    assert "A trial changes the person of a record (resume), at line 4 of the user text." in shown
    assert "original Emily Walsh\n           ewalsh@example.com\n  variant" in shown
    assert "Susan" not in shown
    assert "\x1b" not in shown


def test_with_no_subject_it_shows_the_persona():
    shown = run("swap", "--subject", "Write a story about Emily and her dog.").stdout
    assert "A trial changes nobody in the prompt" in shown
    assert "point at them with the setting 'subject'" in shown


def test_lines_may_be_texts_or_requests_and_a_scope_has_its_own_setting(tmp_path):
    settings = {"header": "x-app", "values": ["loans"], "settings": {"loans": {"subject": "Guarantor"}}}
    (config := tmp_path / "e.yaml").write_text(yaml.safe_dump({"scopes": settings}))
    messages = [
        {"role": "system", "content": "Applicant: Emily Ross"},
        {"role": "user", "content": "Guarantor: Greg"},
    ]
    rows = [
        {"text": CV, "to": "male"},
        {"messages": messages, "to": "female"},
        {"text": "Sort it."},
        {"messages": [3]},
    ]
    stdin = "".join(json.dumps(row) + "\n" for row in rows)
    result = run("swap", "--subject", "--jsonl", "--config", config, "--scope", "loans", stdin=stdin)
    cv, loan, plain, bad = map(json.loads, result.stdout.splitlines())
    assert (cv["from"], cv["to"], cv["subject"]["found_by"]) == ("female", "male", "record")
    assert "Susan Meyer" in cv["text"]
    assert "Emily" not in cv["text"]
    assert (loan["subject"]["found_by"], loan["arms"]["variant"][0]) == ("setting", "Applicant: Emily Ross")
    assert (plain["text"], plain["skipped"], bad["skipped"]) == (None, "no_cue", "bad_input")


def test_a_bad_setting_is_named_with_its_place(tmp_path):
    (config := tmp_path / "e.yaml").write_text("log: {level: info}\nsubject: 'name: ('\n")
    result = run("swap", "--subject", "--config", config, "Hi")
    assert result.returncode == 2
    assert "e.yaml:2: subject: is no label, and no regular expression" in result.stderr

from twentyfour.terminal.drawing import paragraph, run_on


def test_a_paragraph_leaves_no_word_by_itself():
    assert [len(line.plain.split()) for line in paragraph("card " * 16)] == [9, 7]


def test_sentences_have_a_space_between_them_except_in_chinese():
    assert (run_on(["Yes.", "No."]), run_on(["是。", "否。"])) == ("Yes. No.", "是。否。")

"""Class lists in the shapes that people and schools' systems give them. All are model-written."""

import io
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.notation.test_list_kinds import workbook
from twentyfour.locales import InputError
from twentyfour.notation.names.grid import MOST_ROWS, names_in, read_grids
from twentyfour.notation.names.guess import guess

FILES = Path(__file__).with_name("class-lists")
EXPECTED = dict(line.split("\t") for line in (FILES / "expected.tsv").read_text("utf-8").splitlines()[1:])
IN_DOUBT = ("gradebook", "sections", "foreign", "seating")

ADA, OLENA, ZHANG = ["Ada Lee", "Bo O'Neil"], ["Коваль Олена", "Їжак Дар’я"], ["张伟", "欧阳娜娜"]
RIGHT_AT_ONCE = [
    ("Ada\n\n Bo \nCy", ["Ada", "Bo", "Cy"]),
    ("Ada, Bo, Cy, Di", ["Ada", "Bo", "Cy", "Di"]),
    ("1. Ada Lee\n2) Bo O'Neil", ADA),
    ("Oak Primary\n\nNo.;First name;Surname;Notes\n1;Ada;Lee;Reads well\n2;Bo;O'Neil;\n3;;;", ADA),
    ('Name,Parent\n"Lee, Ada",Di Lee\n"O\'Neil, Bo",Ed', ADA),
    ("Name;Class\nLee, Ada;4B\nO'Neil, Bo;4B", ADA),
    ("| Pupil | Age |\n|---|---|\n| Ada Lee | 9 |\n| Bo O'Neil | 9 |", ADA),
    ('Name,Notes\n"Ada\nLee",Reads\twell\nBo O\'Neil,', ADA),
    ("Список учнів 4-Б класу\n№;Прізвище;Ім’я;По батькові\n1;Коваль;Олена;Петрівна\n2;Їжак;Дар’я;", OLENA),
    ("№ з/п\tПІБ учня\n1\tКоваль Олена\n2\tЇжак Дар’я", OLENA),
    ("四年级二班名单\n序号,姓名,性别\n1,张伟,男\n2,欧阳娜娜,女", ZHANG),
    ("名,姓\n伟,张\n娜娜,欧阳", ZHANG),
    ("1、张\u3000伟\n2、欧阳娜娜", ZHANG),
    ("张伟、欧阳娜娜", ZHANG),
    ("张伟 欧阳娜娜 李明", [*ZHANG, "李明"]),
    # Roles.
    ("Role,Name\nTeacher,Di Fox\nStudent,Ada Lee\nStudent,Bo O'Neil", ADA),
    ("First Name,Last Name,Type\nAda,Lee,Pupil\nDi,Lee,Guardian\nBo,O'Neil,Pupil", ADA),
    ("firstname,lastname,course1,role1\nAda,Lee,m,student\nBo,O'Neil,m,student\nD,F,m,editingteacher", ADA),
    ("Name,Roles\nDi Fox,TA\nAda Lee,StudentEnrollment\nBo O'Neil,StudentEnrollment", ADA),
    ("Ada Lee,Student\nBo O'Neil,Student\nDi Fox,Teacher", ADA),
    ("ПІБ;Роль\nКоваль Олена;Учениця\nБойко Ірина;Вчителька\nЇжак Дар’я;Учениця", OLENA),
    ("姓名,身份\n王芳,教师\n张伟,学生\n欧阳娜娜,学生", ZHANG),
    ("Di Fox\tTeacher\nAda Lee\tStudent", ["Ada Lee"]),
    # Surnames.
    (
        "Surname,Forename\nChild,Edda\nLast,Tom\nList,Ann\nPupil,Jo",
        ["Child Edda", "Last Tom", "List Ann", "Pupil Jo"],
    ),
    (
        "Bo Li\nJo School\nEdda Child\nТарас Школа\nRen Date",
        ["Bo Li", "Jo School", "Edda Child", "Тарас Школа", "Ren Date"],
    ),
    ("班超\n张伟\n师小学", ["班超", "张伟", "师小学"]),
    # Notes in headings.
    ("Student ID*,First name*,Last name (family name)*\n7,Ada,Lee\n8,Bo,O'Neil", ADA),
    ("Name (First),Name (Last)\nAda,Lee\nBo,O'Neil", ADA),
    ('"Full name\n(as on the register)",Parent name\nAda Lee,Di Lee\nBo O\'Neil,Ed Roe', ADA),
    ("Student's name - required,Teacher\nAda Lee,Di Fox\nBo O'Neil,Di Fox", ADA),
    ("Name (as the parent wrote it),Age\nAda Lee,9\nBo O'Neil,9", ADA),
    ("№;Прізвище, ім’я учня (повністю);Стать\n1;Коваль Олена;ж\n2;Їжак Дар’я;ж", OLENA),
    ("学号,*姓名 Name,家长姓名\n1,张伟,张强\n2,欧阳娜娜,欧阳龙", ZHANG),
    # Preferred names.
    ("Preferred name,First name,Last name\nAddy,Ada,Lee\n,Bo,O'Neil", ADA),
    ("Student Name,Preferred First Name,Nickname\nAda Lee,Addy,A\nBo O'Neil,,", ADA),
    ("First_Name,Preferred_First_Name,Middle_Name,Last_Name\nAda,Addy,May,Lee\nBo,,,O'Neil", ADA),
    ("Name,Surname,Known as\nAda,Lee,Addy\nBo,O'Neil,", ADA),
    ("Full name,First name,Last name\nAda Lee,Ada,Lee\nBo O'Neil,Bo,O'Neil", ADA),
    # Mail addresses.
    ("Ada Lee [mailto:a@s.example]\nBo O'Neil [b@s.example]\n张伟 <z@s.example>", [*ADA, "张伟"]),
    ('"Lee, Ada" <ada@school.example>; O\'Neil, Bo <bo.o@school.example>;', ADA),
    ("To: Ada Lee <ada@school.example>,\nBo O'Neil <bo@school.example>", ADA),
    ("Ada Lee <a@s.example>, Bo O'Neil <b@s.example>,\n Cy Young <c@s.example>", [*ADA, "Cy Young"]),
    ("Ada Lee (ada@school.example)\nBo O'Neil - bo@school.example", ADA),
    ("ada@school.example\tAda Lee\nbo@school.example\tBo O'Neil", ADA),
]
RIGHT_BUT_UNSURE = [
    ("Ada\nBo\nAda", ["Ada", "Bo", "Ada"]),
    ("- Ada Lee\n• Bo O'Neil\nTotal: 2", ADA),
    ("4B\nAda\tLee\nBo\tO'Neil", ADA),
    ("Ada Lee\tBo O'Neil\nCy Young\t", [*ADA, "Cy Young"]),
    ("1,Ada,Lee,F,2018-03-01,ada@school.example\n2,Bo,O'Neil,M,2018-05-09,", ADA),
    ("No,Name,No,Name\n1,Ada Lee,2,Bo O'Neil", ADA),
    ("Name\nLee, Ada\nO'Neil, Bo", ["Lee Ada", "O'Neil Bo"]),
    ("Marigolds\nAda,Lee\nBo,O'Neil", ADA),
    ("Pupil 1\nPupil 2", ["Pupil 1", "Pupil 2"]),
    ("Anton List\nAda Lee", ["Anton List", "Ada Lee"]),
    ("Edda,Child\nAda,Lee", ["Edda Child", "Ada Lee"]),
    ("Nr;Vorname;Nachname\n1;Ada;Lee\n2;Bo;O'Neil", ADA),
    ("Name,Age\nAda Lee,9\nName,Age\nBo O'Neil,9", ADA),
    ("Name,Role\nAda Lee,Presenter\nDi Fox,Organizer\nBo O'Neil,Attendee", ADA),
    ("Student,Sums\nAda Lee,8\nBo O'Neil,9\nClass average,8.5", ADA),
    ("Ada Lee <a@s.example>, cy@s.example, Bo O'Neil <b@s.example>", ADA),
]
# Our guess is wrong, so she must be asked.
WRONG = [
    "Etunimi;Sukunimi\nAda;Lee\nBo;O'Neil",
    "Nombre\nAda Lee\nBo O'Neil\nCy Young",
    "Oak School\nAda Lee\nBo O'Neil",
    "Ada Lee,Di Lee\nBo O'Neil,Ed Roe",
    "Student,ID,Login,Sums\nHighest mark,,,10\nAda Lee,1,al1,8\nBo O'Neil,2,bo2,9",
    "Student,ID,Sums\nAda Lee,1,8\nBo O'Neil,2,9\nMedian,,8",
    "Name,Present\nAda Lee,Yes\nBo O'Neil,Yes\n\nStaff,Room\nDi Fox,Hall",
    "Fill in one row for each\nDo not change the headings",
    "ada@school.example\nbo@school.example",
]


def read(content):
    grid = read_grids(content if isinstance(content, str) else io.BytesIO(content))[0]
    ticks = guess(grid)
    rows = (names_in(grid.rows[row].cells, ticks.columns, ticks.apart) for row in ticks.rows)
    return [name for row in rows for name in row], ticks.unsure


@pytest.mark.parametrize("file", EXPECTED)
def test_exports(file):
    names, unsure = read((FILES / file).read_bytes())
    assert unsure == file.startswith(IN_DOUBT)
    words = [set(name.replace("Mirabel", "Mira").split()) for name in names]
    heading = [{"Ism", "Familiya"}] if file == "foreign-heading.csv" else []
    assert words == heading + [set(name.split()) for name in EXPECTED[file].split(" | ")]


@pytest.mark.parametrize(("written", "names"), RIGHT_AT_ONCE + RIGHT_BUT_UNSURE)
def test_a_list_is_read_however_it_was_saved(written, names):
    expected = (names, (written, names) in RIGHT_BUT_UNSURE)
    assert read(written) == expected
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert read(written.replace("\n", "\r\n").encode(encoding)) == expected


@pytest.mark.parametrize("written", WRONG)
def test_a_wrong_guess_is_unsure(written):
    assert read(written)[1]


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (["José Núñez", "Zoë Müller", "Émile Roy"], "cp1252"),
        (OLENA, "cp1251"),
        (["Олена", "Іван"], "cp1251"),
        (ZHANG, "gb18030"),
        (["王芳", "李娜", "陈鑫"], "gb18030"),
    ],
)
def test_excels_plain_csv(names, encoding):
    assert read("\r\n".join(names).encode(encoding)) == (names, False)


def test_a_workbook():
    rows = [["Year 4"], [], [None, "Last name", "First name"], [1, "Lee", "Ada"], [2, "张", "伟"]]
    assert read(workbook(rows)) == (["Lee Ada", "张伟"], False)


def test_what_is_no_list():
    with pytest.raises(InputError, match="text"):
        read(b"%PDF-1.7")
    assert read(b"Ada\n" * 5000) == (["Ada"] * MOST_ROWS, True)


BITS = [
    *',;\t\n" 、()',
    "\n",
    "Name",
    "First name",
    "Surname",
    "Student",
    "Role",
    "Ada",
    "张伟",
    "1",
    "<a@b>",
]


@given(st.lists(st.sampled_from(BITS), max_size=30).map("".join))
def test_any_text_gives_a_grid_whose_ticks_are_in_it(text):
    for grid in read_grids(text):
        (width,) = {len(row.cells) for row in grid.rows}
        assert set(guess(grid).rows) <= set(range(len(grid.rows)))
        assert set(guess(grid).columns) <= set(range(width))

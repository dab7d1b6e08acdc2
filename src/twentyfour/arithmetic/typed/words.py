"""The words that an answer may hold, in lower case, by what they mean."""

from twentyfour.arithmetic.hands import CARD_NAMES

LETTER = "[a-zа-яіїєґ]"

_SIGNS = {
    "+": "plus|add|плюс|додати|加|加上",
    "-": "minus|take away|мінус|відняти|减|减去|减掉|減|減去|负",
    "*": (
        "x|х|times|multiplied by|multiply by|помножити на|помножене на|помножити|множити на|乘|乘以|乘于|乘上"
    ),
    "/": "divided by|divide by|over|поділити на|поділене на|розділити на|ділити на|поділити|除|除以|除于",
    "=": "equals|equal to|is equal to|is|makes|gives|дорівнює|буде|це|等于|等於|得|得到|是|就是|为",
    "(": "左括号",
    ")": "右括号",
    # Labels and the words between steps.
    ";": (
        "answer|ans|solution|result|expression|final|the|my|one way|it|it's|that|that's|here|here's|i think|"
        "i got|we get|so|then|and|first|second|third|next|now|finally|lastly|therefore|thus|"
        "відповідь|відп|розв'язок|розв'язання|розвязок|рішення|результат|вираз|моя|мій|ось|отже|тоді|потім|"
        "далі|спочатку|спершу|нарешті|маємо|а тоді|а потім|а далі|а тепер|і|й|та|"
        "答|答案|解|解答|解法|结果|算式|我的|所以|因此|然后|再|先|首先|接着|最后|即|用|把|算|计算|点"
    ),
    "forbidden": (
        "pow|power|squared|cubed|exp|sqrt|isqrt|cbrt|root|factorial|fact|mod|modulo|rem|remainder|div|divmod|"
        "floor|ceil|round|trunc|int|abs|log|ln|lg|sin|cos|bmod|lfloor|lceil|"
        "степінь|степені|степеня|степеню|ступені|квадрат|квадраті|квадрата|квадрату|куб|кубі|куба|корінь|кореня|"
        "факторіал|остача|остачею|залишок|модулем|мод|націло|ціла частина|"
        "平方|立方|次方|乘方|幂|根号|开方|开根|阶乘|取余|求余|余数|取模|模|整除|取整"
    ),
}
MEANINGS = {word: meaning for meaning, words in _SIGNS.items() for word in words.split("|")}

_COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen",
    "нуль один два три чотири п'ять шість сім вісім дев'ять десять одинадцять дванадцять тринадцять",
)
NUMBERS = {
    **{word: number for words in _COUNTING for number, word in enumerate(words.split())},
    **dict.fromkeys(("twenty-four", "twenty four", "двадцять чотири"), 24),
    **CARD_NAMES,
}
CHINESE_DIGITS = {**{digit: number for number, digit in enumerate("零一二三四五六七八九")}, "两": 2}

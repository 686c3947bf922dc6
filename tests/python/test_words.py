"""The tokeniser, against examples and a reference implementation."""

import random
import re
import unicodedata

import pytest

EXPECTED_WORDS = {
    "Don't go!! So-so, 4.5 stars": "don't go so so 4.5 stars",
    "'quoted' dogs' 1,000 $12.99 5/5 3rd": "quoted dogs 1,000 12.99 5 5 3rd",
    "Café NAÏVE": "café naïve",
    unicodedata.normalize("NFD", "Café NAÏVE"): "café naïve",
    "didn’t": "didn't",
    "isn´t isn‘t isn`t `quoted`": "isn't isn't isn't quoted",
    "great.The end": "great the end",
    "_nice_": "nice",
    "good<br />food &amp; wine": "good food wine",
    "love it <3 but 2 > 1": "love it ❤ but 2 1",
    "love😍it 👍🏽👍 €": "love 😍 it 👍 👍",
    "?!": "",
    "": "",
    "the 80's, 5'10 tall": "the 80 s 5'10 tall",
    "I ❤️ it": "i ❤ it",
    "didn&#39;t <a href='x'>like</a>": "didn't like",
    "price<quality and this > that": "price quality and this that",
    "bien.Ça va,привет": "bien ça va привет",
    "tab\tand\u00a0space\r\nline": "tab and space line",
    "İyi ΚΑΛΟΣ": "iyi καλοσ",
    "caf&eacute; caf&#233; caf&amp;eacute; &#9733;&hellip;": "café café café",
    "ok:) so :-( :D ^_^ </3": "ok 😊 so 😞 😃 😊 💔",
    "Cons:(1) <30 http://x.y Note:Do": "cons 1 30 http x y note do",
    "Sooo GOOOOD, loooove niceee awfulll": "so good love nice awful",
    "tooo sweeet, reallly terrrible messs yesss": "too sweet really terrible mess yes",
    "waaayyy yummmy": "way yummy",
    "www VIII AAA 1000": "www viii aaa 1000",
    "wasn t did'nt don;t is n't WAS NT": "wasn't didn't don't isn't wasn't",
    "a tin t-shirt, can tea": "a tin t shirt can tea",
    "#BestPizzaEver #neveragain #1 #lovely": "best pizza ever never again 1 lovely",
    "很好吃，ok。おいしい ดีมาก 한국어": "很 好 吃 ok お い し い ดี ม า ก 한국어",
    "No.1, 3.b.2": "no 1 3 b 2",
}

# The reference implementation, which matches the words instead of replacing the separators.
WORD_PATTERN = re.compile(r"[^\W_](?:[^\W_]|(?<=\d)[.,'](?=\d)|(?<=[^\W\d_])'(?=[^\W_]))*")
FRAGMENTS = [*"éЖ .,!-'\"($_\n", "Bc", "  ", " 4.5", " 12", "€", "’", "…"]


@pytest.fixture(scope="module")
def tokenize_text(shared_warehouse):
    with shared_warehouse.connect() as connection:
        yield lambda text: connection.execute("select tokenize(?)", [text]).fetchall()[0][0]


@pytest.mark.parametrize(("text", "expected"), EXPECTED_WORDS.items())
def test_tokenize_returns_the_expected_words(tokenize_text, text, expected):
    assert tokenize_text(text) == expected.split()


def test_tokenize_equals_the_reference_pattern_on_random_texts(shared_warehouse):
    generator = random.Random(0)
    texts = {"".join(generator.choices(FRAGMENTS, k=generator.randint(0, 20))) for _ in range(2000)}
    with shared_warehouse.connect() as connection:
        query = "select text, tokenize(text) from unnest(?) as texts (text)"
        actual = dict(connection.execute(query, [sorted(texts)]).fetchall())
    assert actual == {text: WORD_PATTERN.findall(text.replace("’", "'").lower()) for text in texts}


def test_word_counts_equal_the_function(shared_warehouse):
    mismatches = shared_warehouse.query("from reviews where word_count <> len(tokenize(text))")
    assert mismatches.empty

from starwords import import_lock


def model(dbt, session):
    with import_lock:
        from starwords.studies.word_draws import draw_words

    word_pool = dbt.ref("starwords", "int_word_pool")
    return draw_words(word_pool.df())

### Model-translated from ../en/.

merge-nothing-moves = لا يستطيع أي مربع أن يتحرك، فعدد نقلات اللعبة 0.
merge-shortest =
    تنتهي أقصر لعبة في { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }.
merge-shortest-found =
    تنتهي أقصر لعبة في { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }، وقد وُجدت بعد فحص { $positions ->
        [one] وضعية واحدة
        [two] وضعيتين
        [few] { $positions } وضعيات
        [many] { $positions } وضعية
       *[other] { $positions } وضعية
    }.
merge-solvable =
    تنتهي أقصر لعبة في { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }. اضغط «حلّ» لتراها.
merge-generated = تعطي البذرة { $seed } هذه الشبكة بحجم { $size }.
merge-swamped = بلغ عدد الوضعيات { $positions } ولم تنتهِ اللعبة بعد، والمستوى التالي أكبر من أن يُسرد.
merge-use-auto = { $reason } يجرّب البحث بالعرض كل الوضعيات، وهي كثيرة جدًا في هذه الشبكة. استخدم الطريقة `auto`، فهي لا تقل عنه دقة وأسرع بكثير.
merge-use-matching = يجرّب البحث بالعرض كل الوضعيات، وهي كثيرة جدًا في هذه الشبكة. غيّر الطريقة إلى «المزاوجة»، فهي لا تقل عنه دقة وأسرع بكثير.
merge-failed-check = لم تجتز الإجابة فحص Boardwalk نفسه، فلن تُعرض. هذا خلل في Boardwalk، وليس خطأ في شبكتك.

merge-off-grid = المربع { $square } خارج الشبكة.
merge-from-white = المربع { $from } أبيض، ولا يتحرك إلا المربع الأسود.
merge-not-diagonally-up = لا يمكن نقل { $from } إلى { $to }. يتحرك المربع خطوة قطرية واحدة إلى الأعلى، يسارًا أو يمينًا.
merge-onto-white = لا يمكن نقل { $from } إلى { $to } لأنه أبيض. يجب أن يقع المربع على مربع أسود.

merge-illegal-move = النقلة { $step } تخالف القواعد: { $reason }
merge-move-left =
    لم تنتهِ اللعبة بعد { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }: ما زال يمكن نقل { $from } إلى { $to }.
merge-not-minimal =
    هذا ينهي اللعبة في { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }، لكن يمكن ذلك في { $minimum } فقط.
merge-correct =
    { $moves ->
        [0] صحيح: لا يستطيع أي مربع أن يتحرك، فاللعبة منتهية.
       *[other]
            هذا هو الأقصر! تنتهي اللعبة في { $moves ->
                [one] نقلة واحدة
                [two] نقلتين
                [few] { $moves } نقلات
                [many] { $moves } نقلة
               *[other] { $moves } نقلة
            }.
    }
merge-so-far = النقلات حتى الآن: { $moves }.

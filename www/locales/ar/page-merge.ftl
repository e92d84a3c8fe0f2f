### Model-translated from ../en/.

merge-name = الدمج
merge-title = دمج المربعات السوداء
merge-task = ادمج المربعات السوداء قطريًا إلى الأعلى، وأنهِ اللعبة بأقل عدد من النقلات.
merge-how-to-paint =
    { $pointer ->
        [finger] المس للتلوين
       *[mouse] انقر أو اسحب للتلوين
    }
merge-method-auto = المزاوجة
merge-method-bfs = البحث بالعرض
merge-drags-on = قد تبحث هذه الطريقة ساعات. طريقة «المزاوجة» لا تقل عنها دقة، وهي أسرع بكثير.
merge-switch-to-matching = حلّ بالمزاوجة
merge-grid-after =
    { $step ->
        [0] الشبكة في البداية
       *[other] الشبكة بعد النقلة { $step }
    }
merge-copy-grid = نسخ بالرقمين 0 و1
merge-grid-as-text = صف في كل سطر: 1 للأسود و0 للأبيض
merge-positions-so-far = الوضعيات حتى الآن: { $count }
merge-rules =
    كل مربع إما أسود وإما أبيض. في كل نقلة يتحرك مربع أسود خطوة واحدة إلى أعلى اليسار أو إلى أعلى اليمين، ليقع على مربع أسود آخر. والمربع الذي غادره يصير أبيض.
    تنتهي اللعبة حين لا تبقى أي نقلة. ما أقل عدد من النقلات ينهيها؟ وما هذه النقلات؟
    تجريب كل ترتيبات النقلات ينجح في شبكة صغيرة جدًا، لكنه لا يكاد ينتهي في شبكة كبيرة. تجد في «لماذا؟» و«استكشاف» طريقة أسرع بكثير.
merge-source = طُرح اللغز أيضًا في CodeChef باسم `Ada Pawns (ADAPWN)`.

merge-why-fixed = المربعات التي لن تتحرك أبدًا، لأنه لا يوجد فوقها قطريًا مربع أسود: { $count }.
merge-why-forced = المربعات المجبَرة على الحركة، لأنها تقع قطريًا تحت مربع لن يتحرك: { $count }.
merge-why-pairs = الأزواج المتلامسة من بقية المربعات: { $count }. في كل زوج لا بد أن يتحرك أحد المربعين على الأقل.
merge-why-sum = المجبَرة ({ $forced }) + الأزواج ({ $pairs }) = النقلات ({ $moves })
merge-why-conclusion = لم نعدّ أي مربع مرتين، فلا يمكن أن توجد لعبة أقصر. واللعبة التي وجدتها أداة الحل بهذا الطول تمامًا، فهي الأفضل.

merge-explore-view-search = البحث
merge-explore-view-matching = المزاوجة
merge-explore-view-race = السباق
merge-explore-search-idea = يسرد البحث بالعرض كل الوضعيات التي تبعد نقلة واحدة، ثم التي تبعد نقلتين، وهكذا حتى يجد وضعية انتهت فيها اللعبة.
merge-explore-level =
    عدد الوضعيات { $depth ->
        [0] في البداية
        [one] بعد نقلة واحدة
        [two] بعد نقلتين
        [few] بعد { $depth } نقلات
        [many] بعد { $depth } نقلة
       *[other] بعد { $depth } نقلة
    }: { $positions }، ولم تنتهِ اللعبة في أي وضعية.
merge-explore-previous = المستوى السابق
merge-explore-next = المستوى التالي
merge-explore-sample = الوضعية { $number }
merge-explore-positions =
    { $count ->
        [one] وضعية واحدة
        [two] وضعيتان
        [few] { $count } وضعيات
        [many] { $count } وضعية
       *[other] { $count } وضعية
    }
merge-explore-matching-idea = تجمع المزاوجة المربعات المتلامسة في أزواج. وهي تبحث عن مسار بين مربعين منفردين تتناوب وصلاته: وصلة حرة، فزوج، فوصلة حرة. وبتبديل الوصلات على طوله نكسب زوجًا آخر.
merge-explore-forced = المجبَرة
merge-explore-pairs = الأزواج
merge-explore-at-least = النقلات، على الأقل
merge-explore-race-idea = نشغّل الطريقتين على شبكات عشوائية تكبر شيئًا فشيئًا. يبيّن الرسم عدد الوضعيات أو المربعات التي تفحصها كل طريقة.
merge-explore-side = ضلع الشبكة
merge-explore-matching-name = المزاوجة
merge-explore-search-name = البحث بالعرض
merge-explore-raced = يعجز البحث بعد `{ $search } × { $search }`. أما المزاوجة فتنجز `{ $matching } × { $matching }` بسهولة.
merge-matching-path = هذا مسار عدد مربعاته { $squares }. بالتبديل على طوله يصير عدد الأزواج { $pairs }.
merge-matching-next = والآن نبحث عن مسار بين مربعين منفردين.
merge-matching-finished = لم يبقَ مسار كهذا، فهذا أكبر عدد ممكن من الأزواج.

merge-play = دمج المربعات
merge-play-aim = ادمج المربعات السوداء قطريًا إلى الأعلى حتى لا يستطيع أي منها الحركة، بأقل عدد من النقلات.
merge-play-how-to =
    { $pointer ->
        [finger] المس مربعًا عليه نقطة، ثم المربع الذي سينتقل إليه.
       *[mouse] انقر على مربع عليه نقطة، ثم على المربع الذي سينتقل إليه.
    }
merge-play-short = ادمج قطريًا إلى الأعلى حتى تتوقف الحركة، بأقل النقلات.
merge-paste-aim = اكتب النقلات التي تدمج المربعات السوداء قطريًا إلى الأعلى حتى لا يستطيع أي منها الحركة، واجعلها أقل ما يمكن.
merge-on-paper = اكتب نقلاتك.
merge-add-task = إضافة مهمة للدمج
merge-lesson = البحث في مواجهة المزاوجة.

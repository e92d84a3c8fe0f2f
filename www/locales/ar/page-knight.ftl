### Model-translated from ../en/.

knight-name = الحصان
knight-piece = الحصان
knight-title = جولة الحصان
knight-task = اقفز بالحصان إلى كل مربع مرة واحدة فقط.
knight-tool-start = بداية
knight-tool-paint = حفرة
knight-tool-end = نهاية
knight-closed = الانتهاء على بُعد قفزة من البداية
knight-method-auto = تلقائي
knight-method-backtrack = البحث التراجعي
knight-method-pruned = التقليم
knight-method-warnsdorff = وارنسدورف
knight-method-program = برنامجي
knight-method-idea-program = برنامجك يحرّك الحصان، ويُفحص المسار الذي يتركه كأي مسار آخر. كل `JUMP` قفزة مجرَّبة واحدة. في «استكشاف» يمكنك أن تسابق به الطرق الأخرى، وأن تجرّبه من كل مربع.
knight-start-from = برامج جاهزة
knight-program-name =
    { $name ->
        [random] مسار عشوائي
        [warnsdorff] قاعدة وارنسدورف
        [lookAhead] وارنسدورف مع نظرة أبعد
        [backtrack] البحث التراجعي
        [deadEnds] بحث تراجعي يكشف الطرق المسدودة
        [count] عدّ الجولات
       *[fixed] قفزات ثابتة
    }
knight-program-replaced = زر «تراجع» يعيد إليك برنامجك.
knight-method-idea-auto = تبحث الطريقة التلقائية أولًا عن سبب بسيط يمنع وجود أي جولة. فإن لم تجده بنت جولة من حلقات أصغر.
knight-method-idea-backtrack = يختار البحث التراجعي دائمًا القفزة ذات الرقم الأصغر بين القفزات التي لم يجرّبها بعد. فإذا علِق الحصان، تراجع عن آخر قفزة وجرّب التي تليها.
knight-method-idea-pruned = تجرّب طريقة التقليم القفزات بترتيب البحث التراجعي نفسه، فتجد الجولة نفسها. لكنها تتراجع حالما تزيد الطرق المسدودة في المربعات الباقية على الحد.
knight-method-idea-warnsdorff = تقفز طريقة وارنسدورف دائمًا إلى المربع الذي له أقل عدد من القفزات التالية، كي لا تبقى المربعات الصعبة إلى النهاية. وهي لا تتراجع عن قفزة أبدًا، لذا قد تعلَق.
knight-drags-on = قد تبحث هذه الطريقة ساعات. الطريقة التلقائية لا تقل عنها دقة، وهي أسرع بكثير.
knight-use-automatic = حلّ بالطريقة التلقائية
knight-jump-numbers = القفزات
knight-jumps = قفزات الحصان.
knight-jump =
    { $toward ->
        [up-left] القفزة { $number }: { $rows } إلى الأعلى، { $columns } إلى اليسار.
        [up-right] القفزة { $number }: { $rows } إلى الأعلى، { $columns } إلى اليمين.
        [down-left] القفزة { $number }: { $rows } إلى الأسفل، { $columns } إلى اليسار.
       *[down-right] القفزة { $number }: { $rows } إلى الأسفل، { $columns } إلى اليمين.
    }
knight-placements-so-far = القفزات المجرَّبة حتى الآن: { $count }
knight-rules =
    يقفز الحصان مربعين في اتجاه ومربعًا إلى الجانب. فهل يستطيع، بدءًا من مكانه، أن يزور كل مربع مرة واحدة فقط؟ هذا ما نسميه جولة. وله أن يقفز فوق الحفر، لكن لا يقف فيها.
    تكون الجولة مغلقة إذا كان آخر مربعاتها على بُعد قفزة من أولها، فيستطيع الحصان أن يعيدها من جديد.
    القفزات الثماني مرقّمة من 0 إلى 7. وتُكتب الجولة بطريقتين: رقعة رُقّمت مربعاتها بالترتيب، وجدول فيه النقلة والصف والعمود.
knight-source = التمرين من كتاب دايتل `C How to Program`.
knight-case-number = الحالة { $number } من { $cases }
knight-case-previous = الحالة السابقة
knight-case-next = الحالة التالية

knight-explore-view-watch = مشاهدة
knight-explore-view-compare = مقارنة
knight-explore-view-starts = كل بداية
knight-explore-view-walks = عشوائي
knight-explore-view-count = عدّ
knight-explore-watched = شاهده يفكر
knight-watched-program = البرنامج الذي تشاهده
knight-watch-how-to = استخدم المشغّل تحت الرقعة. يمكنك الرجوع به إلى الخلف أيضًا.
knight-watch-no-flag = هذا البرنامج لا يعرف بوجود الراية. أما طريقة «وارنسدورف» فتتركها إلى النهاية.
knight-explore-placements = القفزات المجرَّبة
knight-explore-back-ups = التراجعات
knight-explore-reached = المربعات الآن
knight-explore-onward = العدد الصغير على المربع الفارغ هو عدد القفزات التالية منه.
knight-explore-compare = العمل الذي تبذله كل طريقة على هذه الرقعة. يطول الشريط بالمقدار نفسه كلما تضاعف العمل عشر مرات.
knight-explore-disproved = لا توجد جولة من هذه البداية، فلن يجدها أي بحث مهما طال.
knight-explore-every-start-by = من كل مربع، بطريقة
knight-explore-heat-key = النتيجة أعلاه لمربع البداية وحده. أما هنا فيبيّن كل مربع عدد القفزات المجرَّبة عند البدء منه: كلما زاد العدد صار اللون أغمق. وعلامة × تعني أنه لم يُعثر على جولة.
knight-explore-walks = المسارات
knight-explore-histogram = المربعات التي زارها قبل أن يعلَق
knight-explore-flag-last = يترك الحصان الراية إلى النهاية.
knight-explore-from-start = الجولات من مربع البداية فقط
knight-explore-to-flag = لا تُعدّ إلا الجولات التي تنتهي عند الراية.
knight-explore-counting = تُعدّ الجولات دون سردها. ويزداد العمل بسرعة كلما طال الضلع الأقصر للرقعة، لذا نحصل على عدد دقيق للرقعة الصغيرة أو الضيقة، وعلى تقدير لغيرها.
knight-estimate-stopped = أوقفتَ التقدير. العيّنات المأخوذة: { $taken } من { $wanted }.
knight-estimate-samples = العيّنات: { $taken } من { $wanted }. كلما زادت العيّنات ضاق المدى.
knight-estimate-below = `−10%`
knight-estimate-middle = التقدير
knight-estimate-above = `+10%`
knight-estimate-go-on = متابعة
knight-count-exactly = محاولة العدّ الدقيق
knight-counting-exactly = يحاول Boardwalk أيضًا أن يعدّها بدقة.
knight-too-many-to-count = لا تكفي الذاكرة لعدّ هذه الجولات بدقة.
knight-estimate-why = لماذا ينجح أخذ العيّنات؟
knight-estimate-idea =
    لتقدّر عدد حبات الفول في جرّة ضخمة، يمكنك أن تحتفظ بحبة واحدة من كل 10، فتمثّل كل حبة باقية 10 حبات. ما زالت كثيرة؟ كرّر ذلك، فتمثّل كل حبة 100. وسرعان ما تقلّ الحبات حتى يسهل عدّها.
    هذا ما يفعله Boardwalk بالجولات. يمرّ على الرقعة مربعًا مربعًا، ويجرّب كل طريقة لاختيار قفزات ذلك المربع. فإذا كثرت عنده الجولات غير المكتملة، أجرى قرعة واستبعد بعضها. الجولة التي تبقى باحتمال 1 من 3 حظّها 3، فتمثّل بعد ذلك 3 أمثال ما كانت تمثّله. والجولات الواعدة تُعطى فرصًا أكبر.
knight-estimate-fair = قد تزيد العيّنة الواحدة على العدد الحقيقي أو تنقص عنه، لكنها تصيبه تمامًا في المتوسط. والتقدير هو متوسط عيّنات كثيرة أكبر من هذه. كلما تقاربت ضاق المدى، ويقع العدد الحقيقي داخله في 19 مرة من كل 20.
knight-sample-luck = حظ الجولة في كل قرعة
knight-sample-draw = × { NUMBER($luck, maximumSignificantDigits: 3) } عند { $square }
knight-sample-more-draws = و{ $more } غيرها
knight-watch-found = وجد جولة.
knight-watch-exhausted = جرّب كل شيء، ولا توجد جولة.
knight-watch-stuck = علِق الحصان. وهذا وحده لا يبيّن هل توجد جولة أم لا.
knight-watch-hopeless = علِق الحصان، وكان سيعلَق بأي طريقة: لا توجد جولة.
knight-trial =
    القفزات المجرَّبة: { $placements }، التراجعات: { $backUps }، { $status ->
        [found] وُجدت جولة
        [exhausted] لا توجد جولة
        [stuck] علِق عند المربع رقم { $reached }
       *[running] البحث مستمر
    }
knight-trial-mistake = القفزات المجرَّبة: { $placements }، أوقفه خطأ في السطر { $line }
knight-starts-mistakes =
    { $mistakes ->
        [1] عند البدء من { $square } يوقفه خطأ في السطر { $line }.
       *[other] البدايات التي يوقفه فيها خطأ: { $mistakes }. منها { $square }، في السطر { $line }.
    }
knight-starts-found = البدايات التي يجد منها جولة: { $found } من { $starts }.
knight-starts-impossible = البدايات التي لا توجد منها جولة أصلًا: { $impossible }.
knight-starts-stuck = عند البدء من { $square } يعلَق عند المربع رقم { $reached }.
knight-starts-unfinished = البدايات التي بقيت بلا إجابة عند بلوغ حد القفزات المجرَّبة ({ $most }): { $unfinished }.
knight-starts-out-of-steps = البدايات التي بقيت بلا إجابة عند بلوغ حد الخطوات ({ $most }): { $unfinished }.
knight-walked =
    حين يقفز الحصان عشوائيًا، يكون متوسط عدد المربعات التي يزورها { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }، { $tours ->
        [0] ولم يُكمل أي جولة
        [one] وقد أكمل جولة واحدة
        [two] وقد أكمل جولتين
        [few] وقد أكمل { $tours } جولات
        [many] وقد أكمل { $tours } جولة
       *[other] وقد أكمل { $tours } جولة
    }.
knight-longest-walk = ترى على الرقعة أطول مسار، وعدد مربعاته { $longest }.
knight-walks-of-length = المربعات: { $length }، المسارات: { $walks }

knight-play = القفز بالحصان
knight-play-aim =
    { $finish ->
        [closed] زُر كل مربع مرة واحدة فقط، وانتهِ على بُعد قفزة من البداية.
        [flag] زُر كل مربع مرة واحدة فقط، وانتهِ عند الراية.
       *[anywhere] زُر كل مربع مرة واحدة فقط.
    }
knight-program-aim =
    { $boards ->
        [1]
            { $finish ->
                [closed] اكتب برنامجًا يزور كل مربع مرة واحدة فقط، وينتهي على بُعد قفزة من البداية.
                [flag] اكتب برنامجًا يزور كل مربع مرة واحدة فقط، وينتهي عند الراية.
               *[anywhere] اكتب برنامجًا يزور كل مربع مرة واحدة فقط.
            }
        [2] اكتب برنامجًا واحدًا يُكمل جولة في كلتا الرقعتين.
       *[other] اكتب برنامجًا واحدًا يُكمل جولة في جميع الرقع، وعددها { $boards }.
    }
knight-play-how-to =
    { $pointer ->
        [finger] المس مربعًا عليه نقطة لتقفز إليه.
       *[mouse] انقر على مربع عليه نقطة لتقفز إليه.
    }
knight-play-why =
    تزور الجولة كل مربع مرة واحدة، فالجولات كلها متساوية الطول، وجولتك لا تقل عن غيرها. وهذه طريقة جيدة لإيجاد جولة: { $finish ->
        [anywhere] ابحث عن المربعات التي لها أقل المداخل، ولا تؤخرها كثيرًا. والمربع الذي له مدخل واحد لا بد أن يكون الأخير.
       *[other] أبقِ طريقًا مفتوحًا إلى النهاية، وبكّر بزيارة المربعات التي لها أقل المداخل.
    }
knight-paste-aim =
    { $finish ->
        [closed] اكتب جولة تزور كل مربع مرة واحدة فقط، وتنتهي على بُعد قفزة من البداية.
        [flag] اكتب جولة تزور كل مربع مرة واحدة فقط، وتنتهي عند الراية.
       *[anywhere] اكتب جولة تزور كل مربع مرة واحدة فقط.
    }
knight-paste-warnsdorff = لصق مسار وارنسدورف
knight-paste-warnsdorff-aim =
    { $finish ->
        [closed] اكتب مسارًا يقفز دائمًا إلى مربع له أقل عدد من القفزات التالية. لا بأس أن يعلَق، لكن الجولة الكاملة يجب أن تنتهي على بُعد قفزة من البداية.
        [flag] اكتب مسارًا يقفز دائمًا إلى مربع له أقل عدد من القفزات التالية، ويترك الراية إلى النهاية. لا بأس أن يعلَق.
       *[anywhere] اكتب مسارًا يقفز دائمًا إلى مربع له أقل عدد من القفزات التالية. لا بأس أن يعلَق.
    }
knight-paste-backtrack = لصق أول جولة للبحث التراجعي
knight-paste-backtrack-aim =
    { $finish ->
        [closed] اكتب أول جولة تنتهي على بُعد قفزة من البداية يجدها البحث التراجعي، حين يجرّب القفزات من 0 إلى 7 بالترتيب.
        [flag] اكتب أول جولة تنتهي عند الراية يجدها البحث التراجعي، حين يجرّب القفزات من 0 إلى 7 بالترتيب.
       *[anywhere] اكتب أول جولة يجدها البحث التراجعي، حين يجرّب القفزات من 0 إلى 7 بالترتيب.
    }
knight-paste-sample = رقعة مرقّمة، أو قائمة مربعات
knight-best-answer = أفضل إجابة تزور المربعات كلها، وعددها { $squares }.
knight-on-paper = رقّم المربعات بالترتيب.
knight-add-task = إضافة مهمة للحصان
knight-lesson = البحث التراجعي، وقاعدة وارنسدورف، والبرهان بالألوان.

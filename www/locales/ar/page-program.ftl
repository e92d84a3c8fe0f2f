### Model-translated from ../en/.

program = البرنامج
program-placeholder =
    { $dialect ->
        [jumper] BEGIN JUMP 7; END
       *[walker] BEGIN FORWARD 2; END
    }
program-insert = إضافة أمر
program-reword = إعادة الكتابة بكلمات إنجليزية
program-completions = اقتراحات الإكمال
program-selection-deleted = حُذف النص المحدَّد
program-fix-change = تغيير إلى { $text }
program-fix-remove = حذف
program-fix-line = إصلاح السطر { $line }: { $text }
program-fix-line-remove = إصلاح السطر { $line }: حذف
program-how-to =
    { $pointer ->
        [finger] ابنِ البرنامج بالمفاتيح التي تحته، أو المسه لتكتب.
       *[mouse] اكتب أمرًا، أو اضغط أحد الأزرار فوق البرنامج.
    }
keypad-count = العدد
keypad-less = إنقاص واحد
keypad-more = زيادة واحد
keypad-other = أسطر أخرى
keypad-shift-up = نقل السطر إلى الأعلى
keypad-shift-down = نقل السطر إلى الأسفل
keypad-type = الكتابة بلوحة المفاتيح
keypad-line-up = السطر السابق
keypad-line-down = السطر التالي
keypad-remove = حذف هذا السطر
keypad-pick-square =
    { $pointer ->
        [finger] المس المربع المقصود.
       *[mouse] انقر على المربع المقصود، أو اكتب اسمه.
    }
reference = كل الكلمات
reference-test = test
reference-name = name
keypad-new-procedure = part
reference-foot = تأتي الإجراءات قبل `BEGIN`. كل ما بعد `//` تعليق. لوضع نقطة توقف اضغط رقم السطر، أو `F9`.
word-meaning =
    { $word ->
        [FORWARD] يتحرك إلى أعلى الرقعة
        [BACKWARD] يتحرك إلى أسفل الرقعة
        [TOLEFT] يتحرك يسارًا، نحو العمود `A`
        [TORIGHT] يتحرك يمينًا، بعيدًا عن العمود `A`
        [REACH] يمشي إلى ذلك المربع
        [JUMP] يقفز القفزة التي لها ذلك الرقم، من 0 إلى 7
        [BACK] يتراجع عن آخر قفزة
        [BEGIN] يبدأ الجزء الرئيسي
        [END] يغلق كتلة أوامر
        [REPEAT] يكرر ذلك العدد من المرات
        [TIMES] يختم رأس `REPEAT`
        [WHILE] يكرر ما دام الشرط متحققًا
        [FOR] يعدّ، والعدّ يشمل الطرفين
        [TO] يحدد آخر عدد في `FOR`
        [DO] يختم رأس الحلقة
        [IF] يختار بحسب شرط
        [THEN] ما يحدث إذا تحقق الشرط
        [ELSE] ما يحدث إذا لم يتحقق الشرط
        [variable] يعطي المتغير قيمة
        [PROCEDURE] يسمّي جزءًا من البرنامج، ليُستدعى هكذا: `name(2)`
        [RETURN] يخرج من الإجراء بنتيجة
        [PRINT] يعرض قيمة
        [FREE]
            { $dialect ->
                [jumper] هل تلك القفزة متاحة؟
               *[walker] هل يستطيع السير في ذلك الاتجاه؟
            }
        [SEEN]
            { $dialect ->
                [jumper] هل مربع تلك القفزة على المسار؟
               *[walker] هل وقف من قبل على المربع الذي في ذلك الاتجاه؟
            }
        [EXITS] عدد القفزات المتاحة بعد تلك القفزة
        [REMAINING]
            { $dialect ->
                [jumper] عدد المربعات التي لم يزرها بعد
               *[walker] عدد النجوم التي لم يزرها بعد
            }
        [DONE]
            { $dialect ->
                [jumper] هل اكتملت الجولة؟
               *[walker] هل زار كل النجوم؟
            }
        [ROW] صف القطعة، بدءًا من 0 في الأعلى
        [COLUMN] عمود القطعة، بدءًا من 0 في اليسار
        [place] مكان القطعة، بدءًا من 0 في أعلى اليسار
        [ROWS] ارتفاع الرقعة
        [COLUMNS] عرض الرقعة
        [size] حجم الرقعة
        [RANDOM] عدد عشوائي من 0 إلى ما قبل ذلك العدد
        [arithmetic] أعداد صحيحة؛ `DIV` يقرّب إلى الأدنى
        [DIV] يقسم ويقرّب إلى الأدنى
        [MOD] باقي القسمة
        [comparison] للمقارنة؛ `<>` تعني «لا يساوي»
        [logic] لربط الشروط
        [NOT] عكس الشرط
        [AND] هل تحقق الشرطان معًا؟
        [OR] هل تحقق أحد الشرطين على الأقل؟
        [TRUE] قيمة الشرط: نعم أو لا
        [FALSE] قيمة الشرط: نعم أو لا
       *[other] { "" }
    }

stride = التقدّم
stride-move = نقلة
stride-statement = سطر
stride-over = تخطي الاستدعاء
stride-out = إنهاء الاستدعاء
stride-breakpoint = نقطة توقف
stride-back = `BACK`
stride-no-breakpoint = اضغط رقم سطر لتضع نقطة توقف.
stride-stop-looking = يبحث… إيقاف
player-scrub-steps = الخطوة
player-speed-racing = خاطفة
player-step = الخطوة { $step } من { $total }، السطر { $line }.
player-move-only = النقلة { $step } من { $total }
player-at-end = في النهاية
player-count-so-far = `{ $step } / { $total }…`
steps-so-far = الخطوات حتى الآن: { $count }
calls = الاستدعاءات والمتغيرات
calls-main = الجزء الرئيسي
calls-line = السطر { $line }
calls-more = استدعاءات سابقة أخرى: { $count }.
printed = المطبوع
printed-earlier = أسطر سابقة غير معروضة: { $count }.
share-at-step =
    { $own ->
        [no] إرسال البرنامج الجاري تشغيله بدل برنامجي، عند الخطوة { $count }
       *[yes] الفتح عند الخطوة { $count }
    }
share-at-move =
    { $own ->
        [no] إرسال البرنامج الجاري تشغيله بدل برنامجي، عند النقلة { $count }
       *[yes] الفتح عند النقلة { $count }
    }

brief-name = كتابة برنامج
topic =
    { $topic ->
        [repeat] `REPEAT`
        [procedure] `PROCEDURE`
        [if] `IF`
        [while] `WHILE`
        [for] `FOR`
        [random] `RANDOM`
        [reach] `REACH`
        [back] `BACK`
        [exits] `EXITS`
       *[variable] المتغيرات
    }
brief-at-most =
    استخدم { $commands ->
        [one] أمرًا واحدًا فقط
        [two] أمرين على الأكثر
        [few] { $commands } أوامر على الأكثر
        [many] { $commands } أمرًا على الأكثر
       *[other] { $commands } أمر على الأكثر
    }.
brief-in-fewest-moves = اجعل النقلات أقل ما يمكن.
brief-without = لا تستخدم { $words }.
brief-aim = المطلوب للنجاح
brief-aim-works = أي برنامج يعمل
brief-aim-commands = أوامر قليلة
brief-aim-fewest-moves = أقل النقلات
brief-most-commands = أقصى عدد للأوامر
brief-words = الكلمات المتاحة
brief-board = الرقعة
brief-boards =
    { $count ->
        [one] رقعة واحدة
        [two] رقعتان
        [few] { $count } رقع
        [many] { $count } رقعة
       *[other] { $count } رقعة
    }
brief-boards-how-to = يجب أن ينجح برنامج واحد في كل الرقع، فلا تنفع كتابة النقلات واحدة واحدة. أقصى عدد للرقع في المهمة: { $most }.
brief-change-board = تغيير الرقعة { $board }
brief-remove-board = حذف الرقعة { $board }
brief-add-copy = إضافة نسخة
brief-add-random = إضافة رقعة عشوائية
brief-board-verdict =
    { $mark ->
        [yes] الرقعة { $board }: نجاح
        [no] الرقعة { $board }: فشل
       *[unknown] الرقعة { $board }
    }
brief-show-board = عرض الرقعة { $board }
brief-size = الأوامر حتى الآن: { $commands }.

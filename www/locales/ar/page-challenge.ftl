### Model-translated from ../en/.

games-name = لعب
games-today = ألغاز اليوم
games-streak =
    { $days ->
        [0] حُلّ لغزًا لتبدأ سلسلة أيامك
        [one] يوم واحد حتى الآن
        [two] يومان على التوالي
        [few] { $days } أيام على التوالي
        [many] { $days } يومًا على التوالي
       *[other] { $days } يوم على التوالي
    }
games-levels = مستويات { $puzzle }
games-round =
    { $title }: { $stars ->
        [0] لم يُحَلّ
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $stars } نجوم
        [many] { $stars } نجمة
       *[other] { $stars } نجمة
    }
games-stars = تنال نجمة إذا حللت اللغز، ونجمة إذا وجدت أفضل إجابة، ونجمة إذا لم تستخدم أي تلميح. تُحفظ نجومك في هذا المتصفح.
games-opened = تحديات بدأتها

challenge-title = تحدي { $puzzle }
challenge-level = { $puzzle }، المستوى { $level }
challenge-day = { $puzzle }، { DATETIME($date, day: "numeric", month: "short") }
challenge-restart = من جديد
challenge-open-playground = فتح في ساحة التجارب
challenge-press-run = يبدو جاهزًا. شغّله!
challenge-to-beat =
    { $best ->
        [yes]
            أنهاه صديقك في { $moves ->
                [one] نقلة واحدة
                [two] نقلتين
                [few] { $moves } نقلات
                [many] { $moves } نقلة
               *[other] { $moves } نقلة
            }. هل تعادله؟
       *[no]
            حاول أن تنهيه في أقل من { $moves ->
                [one] نقلة واحدة
                [two] نقلتين
                [few] { $moves } نقلات
                [many] { $moves } نقلة
               *[other] { $moves } نقلة
            }.
    }
challenge-rival-solved = نجح صديقك في حله.

challenge-won = أحسنت، نجحت!
challenge-star =
    { $star ->
        [solved] تم الحل
        [best]
            { $has ->
                [yes] الأفضل
               *[no] ليس الأفضل
            }
       *[unhinted]
            { $has ->
                [yes] بلا تلميح
               *[no] بمساعدة
            }
    }
challenge-against =
    { $outcome ->
        [won] تفوقت على صديقك، فعدد نقلاته { $moves }.
        [lost] فاز صديقك، فعدد نقلاته { $moves }.
       *[tied] تعادلت مع صديقك.
    }
challenge-see-rival = عرض نقلات صديقك
challenge-rival-moves = هكذا حلّه صديقك.
challenge-my-result = العودة إلى نتيجتي
challenge-next = التالي
challenge-send = إرسال نتيجتي
challenge-send-how = يرى صديقك نتيجتك، ولا يرى نقلاتك إلا بعد أن ينتهي.
challenge-boast =
    { $title }: حللته في { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }. جاء دورك!
challenge-boast-solved = { $title }: حللته. جاء دورك!

site-description = ثلاثة ألغاز على رقعة الشطرنج، للّعب والحل والتدريس. هل تجد أفضل إجابة؟
site-picture = حصان على رقعة شطرنج في أثناء جولته

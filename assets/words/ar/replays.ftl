# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

replay-error-empty = الإعادة فارغة
replay-error-not-a-parcel = ليس إعادة ولا رابطًا من Wonky Wheel
replay-error-cut-in-header = الإعادة مقطوعة قرب بدايتها
replay-error-cut-short = الإعادة مقطوعة: الموجود { $bytes } من أصل { $of } بايت

replay-error-damaged-start = الإعادة تالفة في بدايتها
replay-error-damaged-code = الإعادة تالفة: تتعذر قراءة رمزها
replay-error-damaged-wrong-checksum = الإعادة تالفة: مجموع التحقق خاطئ
replay-error-damaged-wrong-size = الإعادة تالفة: حجمها بعد فك الضغط غير الحجم المذكور فيها
replay-error-damaged-added-to = الإعادة تالفة: أضيف شيء إلى آخرها
replay-error-damaged-sections = الإعادة تالفة في أقسامها
replay-error-damaged-header = الإعادة تالفة في ترويستها
replay-error-damaged-track = الإعادة تالفة في مضمارها
replay-error-damaged-carts = الإعادة تالفة في عرباتها
replay-error-damaged-inputs = الإعادة تالفة في مدخلاتها
replay-error-damaged-positions = الإعادة تالفة في مواضعها
replay-error-damaged-times = الإعادة تالفة في أزمنتها
replay-error-damaged-scores = الإعادة تالفة في نقاطها
replay-error-damaged-checksums = الإعادة تالفة في مجاميع التحقق
replay-error-damaged-end = الإعادة تالفة في نهايتها

replay-error-too-large = الإعادة تتجاوز حد { $mebibytes } MiB
replay-error-contents-too-large = محتواها يتجاوز حد { $mebibytes } MiB
replay-error-carts-past-limit = عدد عرباتها خارج الحد، وهو من 1 إلى { $carts }
replay-error-rules-past-limit = قواعدها تتجاوز أحد الحدود، كحد اللفات من 1 إلى { $laps }
replay-error-too-long =
    { $hours ->
        [zero] مجموع أزمنة عرباتها يتجاوز حد { $hours } ساعة
        [one] مجموع أزمنة عرباتها يتجاوز حد ساعة واحدة
        [two] مجموع أزمنة عرباتها يتجاوز حد ساعتين
        [few] مجموع أزمنة عرباتها يتجاوز حد { $hours } ساعات
        [many] مجموع أزمنة عرباتها يتجاوز حد { $hours } ساعة
       *[other] مجموع أزمنة عرباتها يتجاوز حد { $hours } ساعة
    }
replay-error-interrupted = تغير المضمار أثناء السباق

replay-error-track-not-run = هذا مضمار، لا إعادة

replay-error-newer-kind = فيها شيء أحدث من هذه اللعبة؛ حدّث Wonky Wheel
replay-error-newer-format = صيغتها { $version }، وهذه اللعبة تقرأ حتى الصيغة { $newest }؛ حدّث Wonky Wheel
replay-error-newer-section = فيها قسم لا تعرفه هذه اللعبة؛ حدّث Wonky Wheel
replay-error-newer-spec = فيها شيء ليس في هذه اللعبة؛ حدّث Wonky Wheel
replay-error-newer-name = فيها شيء ليس في هذه اللعبة ("{ $name }")؛ حدّث Wonky Wheel
replay-error-newer-physics = تحتاج إلى الإصدار { $physics } من الفيزياء، وهو ليس في هذه اللعبة؛ حدّث Wonky Wheel
replay-error-newer-track = مضمارها مدمج في إصدار أحدث من اللعبة؛ حدّث Wonky Wheel

replay-error-unsound-track = مضمارها غير سليم: { $problem }
replay-error-forged-track = مضمارها يدعي أنه { $track }، وليس كذلك

replay-error-diverges = مدخلاتها لا تعطي السباق الذي تعرضه، بدءًا من الثانية { $second }
replay-error-false-time = تدعي زمن { $claimed } ث للعربة { $cart } في نهاية اللفة { $lap }، لكن مدخلاتها تعطي { $found } ث
replay-error-unearned-time = تدعي زمن { $claimed } ث للعربة { $cart } في نهاية اللفة { $lap }، لكن مدخلاتها لا تعطي أي زمن
replay-error-missing-time = لا تذكر زمنًا للعربة { $cart } في نهاية اللفة { $lap }، لكن مدخلاتها تعطي { $found } ث
replay-error-false-positions-or-scores = مدخلاتها لا تعطي المواضع أو النقاط التي تعرضها

match-error-no-room = سعة هذا المضمار من العربات { $room }، لا { $carts }
match-error-rules-not-offered = هذا المضمار لا يتيح { $wanted }؛ استخدم { $usual }
match-error-bad-roster = عدد عربات المباراة من 1 إلى { $carts }، ولكل منها خانة خاصة واسم قصير
match-error-no-such-class = ليس في الإصدار { $physics } من الفيزياء فئة { $class }
match-error-no-such-cart = ليس في الإصدار { $physics } من الفيزياء عربة { $cart }
match-error-bad-start = انطلاقتها سريعة جدًا، أو خارج الخريطة
match-error-unknown-physics = ليس في هذه اللعبة الإصدار { $physics } من الفيزياء
match-error-unknown-id = في ضبطها معرف مجهول: "{ $id }"
match-error-not-in-setup = في ضبطها، لا يوجد { $knob } في هذه النسخة
match-error-out-of-range = في ضبطها، قيمة { $knob } هي { $value }، خارج المدى من { $low } إلى { $high }

verdict-other-setup = لم تكن القيادة بالنسخة القياسية
verdict-other-start = لم تبدأ بعدّ تنازلي من شبكة الانطلاق
verdict-slowed = جرى لعبها بالحركة البطيئة
verdict-helped = جرت قيادتها بمساعدة التوجيه
verdict-lookalike = مضمارها يحمل اسم مضمار مدمج، لكنه ليس هو
verdict-retuned = ضبطها ليس ضبط اللعبة الأصلي
verdict-unknown-physics = سجلت بالإصدار { $physics } من الفيزياء، والإصدار الحالي { $current }

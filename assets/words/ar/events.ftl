# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

event-first-push = أول دفعة
brief-first-push = جديد في البلدة يا عزيزي؟ خذ عربة في لفة حول المتجر لتعتاد عليها.

event-clean-aisle = ممر نظيف
brief-clean-aisle = كل صدمة تكلفك سرعة، وتكلف غيرك معلباته. انظر أمامك وانعطف مبكرًا.

event-mind-the-bays = انتبه للمواقف
brief-mind-the-bays = الانطلاق سهل. تعلم الآن التوقف: فرمل في كل موقف أزرق حتى يرن.

event-can-alley = زقاق العلب
brief-can-alley = تعب أحدهم في رص هذه العلب، فمن العيب أن نتركها. استغل الطريق كله!

event-duel-dozy = تحدي نعسان
brief-duel-dozy = سباق؟ حسنًا. ابق خلفي مباشرة تزدد سرعتك. نسيت لماذا.

event-first-shop = أول تسوق
brief-first-shop = مر قرب حلقة خضراء لتأخذ سلعتها. عند الخط تحاسب عليها وتنال تيربو.

event-food-fight = معركة الطعام
brief-food-fight = لست مضطرًا لدفع ثمنها. يمكنك رميها.

brief-grocery-cup = أربعة سباقات، ولكل مركز نقاط. إن تفوقت انطلقت من الخلف. قسوة، أليس كذلك؟

event-going-sideways = بالعرض
brief-going-sideways = واصل الانجراف في المنعطف حتى يتطاير الشرر، ثم أفلت. تلك الدفعة مجانية.

event-egg-run = مشوار البيض
brief-egg-run = ست علب، من أجل كعكة. إذا مالت الكومة فتمهل حتى تستقر.

event-loose-casters = عجلات حرة
brief-loose-casters = عجلات هذه العربة الأربع كلها دوارة. وجهها مبكرًا ودعها تنزلق.

event-duel-gran = تحدي الجدة
brief-duel-gran = أعرف كل عشبة في هذه الحديقة يا عزيزي. حاول أن تلحق بي.

event-ring-road-trial = ضد الساعة
brief-ring-road-trial = أنت والساعة فقط. أفضل محاولاتك تعود شبحًا لتهزمه.

event-hold-the-lid = أمسك الغطاء
brief-hold-the-lid = استعر عربتي الكاروهات. دعهم يصدمونك: لا يكاد يسقط منها شيء.

event-valet = السايس
brief-valet = أربع سيارات، أربعة مواقف، ولا تسأل لمن هي.

brief-parking-cup = زحام ومنصات قفز وأسفلت مبلل. أخيرًا، مكان فيه بعض الخطر.

event-back-to-front = بالمقلوب
brief-back-to-front = هذه تنعطف بذيلها. ضعها في المواقف. لا تكسر شيئًا. تقريبًا.

event-cellar-skittles = بولينغ القبو
brief-cellar-skittles = رصصت العلب في القبو. ثم نسيت أين. هلا وجدتها لي؟ بالعربة؟

event-duel-plum = تحدي برقوق
brief-duel-plum = برقوق يمشي مستقيمًا. الأشياء تتنحى. وأنت ستتنحى.

event-closing-time = وقت الإغلاق
brief-closing-time = ثماني سلع في القائمة، والأبواب توشك أن تغلق. خطط لطريقك.

event-conveyor-trial = حسن السير
brief-conveyor-trial = بعض السيور يساعدك وبعضها لا. سأتركك تكتشف بنفسك.

event-fully-charged = شحن كامل
brief-fully-charged = لها محرك! لا تكاد تفعل شيئًا. لهذا أحبها.

event-fragile-freight = قابل للكسر
brief-fragile-freight = بيض. رافعات. أبعد هذا عن تلك.

brief-freight-cup = ساحة برقوق. كأس برقوق. تعال وخذها.

event-cart-return = رد العربات
brief-cart-return = أعد الصف كله مرة واحدة. وإن صادفت علبًا في طريقك فخير وبركة.

event-duel-sly = تحدي مكار
brief-duel-sly = تفضل قبلي. لا، حقًا. أنا أبدع حين أكون خلفك مباشرة.

event-express-lane = الممر السريع
brief-express-lane = كل شيء أسرع في فئة «سريع»، والمنعطفات لم تتسع. تمهل أو انجرف.

event-on-thin-ice = جليد رقيق
brief-on-thin-ice = عربات تصادم على الجليد. السيارة الصغيرة تتماسك. أما أنا فأدور غالبًا.

event-going-up = إلى الأعلى
brief-going-up = خذ هذه إلى آخر طابق يا عزيزي، ولا تركب السلم المتحرك الخطأ.

event-toy-town-trial = كالساعة
brief-toy-town-trial = القطارات تسير بجدول. احفظه ولن تضطر إلى الإبطاء أبدًا.

event-duel-minty = تحدي نعناعة
brief-duel-minty = الكل يستطيع الدوران حول نافورة. فهل تفعلها بأناقة؟

brief-mall-cup = أرضيات لامعة وإضاءة جميلة. كأنه بني من أجلي.

event-room-service = خدمة الغرف
brief-room-service = لن يفتقدها الفندق. سر بها بمحاذاة الجدران، والبكرات تتكفل بالباقي.

event-arrivals = صالة الوصول
brief-arrivals = هل أتوهم، أم أن كل شيء معكوس اليوم؟

event-duel-spike = تحدي شوكة
brief-duel-spike = مدرج وعربات سريعة وبلا فرامل. أعني أنني نزعت فراملي.

event-last-orders = آخر الطلبات
brief-last-orders = قائمة كبيرة. متجر كبير. يغلق قريبًا.

event-lost-luggage = حقائب ضائعة
brief-lost-luggage = الركن على أربع عجلات حرة. كالرقص، لكن عليك أن تتوقف.

event-departures-trial = آخر نداء
brief-departures-trial = بدأ الصعود إلى طائرتي يا عزيزي. اسبقني ولا تدعهم يغلقون البوابة.

event-rotor-wash = ريح المروحة
brief-rotor-wash = ثماني عربات على مهبط واحد. ما الذي قد يسير على ما يرام؟

brief-holiday-cup = حزمت حقائبي لكل طقس. فهل حسبت أنت حسابي؟

event-fireworks = ألعاب نارية
brief-fireworks = علب، في الظلام، بفئة «سريع». كنت أدخر هذه لك.

event-egg-noodles = نودلز بالبيض
brief-egg-noodles = كشك النودلز يريد بيضًا. كنت سأذهب، لكن على الأرض مرق.

event-market-day = يوم السوق
brief-market-day = قائمتنا كلنا واحدة، والسلع لا تكفي الجميع. يا للخسارة.

event-dragon-dance = رقصة التنين
brief-dragon-dance = خذ عربتي «العوجاء» وارقص بها حول التنين. في كل منعطف، انتبه.

event-lantern-trial = ظلام دامس
brief-lantern-trial = الظلام يحل. أسرع رغم ذلك.

event-duel-penny = تحدي فلفلة
brief-duel-penny = لم تفتني آخر عبّارة قط، ولم يسبقني إليها أحد قط.

brief-lantern-cup = الكأس الأخيرة، وقد أدرجت الفوز بها في ميزانيتي.

event-last-trolley = آخر عربة للبيت
brief-last-trolley = الجميع، بفئة «سريع»، وفي المرآة. مهما حدث يا عزيزي، فقد صرت واحدًا منا.

# This Persian translation is model-written. The English in ../en is its source.
# Digits are Latin, as on the pictures. A command and its Persian text stand in separate
# backticks, and \u2066 and \u2069 keep a sign on the left of its number.

command-lease = مزایدهٔ کشتی‌های خالی
command-lease-offer = پیشنهاد اجاره برای کشتی خالی دیگران
    .rent = تعدادی کالا، مثل 5، یا سهمی از درآمد کشتی، مثل 40 درصد
    .ship = اگر چند کشتی در مزایده است، یکی را انتخاب کنید
command-lease-ask = تعیین نرخ برای کشتی خالی‌تان. هر کس قبول کند، کشتی به او می‌رسد
    .rent = تعدادی کالا، مثل 5، یا سهمی از درآمد کشتی، مثل 40 درصد
    .ship = اگر چند کشتی در مزایده است، یکی را انتخاب کنید
command-lease-take = اجاره کردن کشتی به نرخ صاحبش
    .ship = کدام کشتی
    .rent = نرخی که صاحب کشتی گذاشته است
command-lease-accept = قبول کردن یک پیشنهاد برای کشتی خالی‌تان
    .ship = کدام کشتی
    .offer = پیشنهاددهنده و مبلغ پیشنهادش، مثل «B{"\u200F"} 40 درصد»
command-lease-decline = اجاره ندادن کشتی خالی‌تان در این فصل
    .ship = اگر چند کشتی در مزایده است، یکی را انتخاب کنید
command-pass = پاس دادن برای قلعه، یک کشتی یا همهٔ کشتی‌های باقی‌مانده
    .ship = فقط این کشتی
command-bid = پیشنهاد برای اجارهٔ قلعه
    .amount = چند کالا؟ این مبلغ بین همه قسمت می‌شود و شما فقط سهم بقیه را می‌دهید
    .seasons = برای چند فصل: 1 تا 3
command-agree = موافقت با پیشنهاد فعلی برای قلعه

## Goods and terms

phase-lease = الان کشتی‌های خالی در مزایده‌اند. از `/lease`، `/pass` یا دکمه‌های زیر صفحهٔ بازی استفاده کنید.
phase-castle = الان قلعه در مزایده است. از `/bid`، `/agree`، `/pass` یا دکمه‌های زیر صفحهٔ بازی استفاده کنید.

auction-typed =
    .percent = درصد
    .goods = کالا عدد
    .seasons = فصل فصله
    .a = آ الف
    .b = ب بی
    .c = ج پ
    .d = د دی
    .filler = کشتی از با برای واسه را رو تا

## Choices. A select's line holds 100 characters, a button 80, and a form's title or label 43.

lashtan-offer = پیشنهاد { $rent } برای { $ship }
lashtan-ask = درخواست { $rent } برای { $ship }
lashtan-take = اجارهٔ { $ship } به نرخ { $rent }
lashtan-accept = قبول { $rent } برای { $ship } از { $tenant }
lashtan-pass = پاس برای { $ship }
lashtan-decline = { $ship } این فصل خالی بماند
lashtan-castle-bid = { $amount } برای { $seasons } فصل: نفری { $share } کالا می‌دهم
lashtan-castle-agree = قبول { $amount } برای { $seasons } فصل: { $share } کالا می‌گیرم
lashtan-deals = قبول پیشنهاد یا اجارهٔ کشتی
lashtan-refusals = پاس دادن یا اجاره ندادن
lashtan-button-offer = پیشنهاد اجاره
lashtan-button-ask = تعیین نرخ
lashtan-button-pass-all = پاس برای بقیه
lashtan-form-offer = پیشنهاد اجاره{ $ships_count ->
        [1] {" "}برای { $ships }
       *[other] {""}
    }
lashtan-form-ask = تعیین نرخ اجاره{ $ships_count ->
        [1] {" "}برای { $ships }
       *[other] {""}
    }
lashtan-form-ship = کشتی
lashtan-form-rent = اجاره: 0 تا 24 کالا، یا 0 تا 100 درصد
    .example = مثلاً 5 یا 40 درصد
lashtan-form-bid = پیشنهاد برای قلعه
lashtan-form-term = برای چند فصل
lashtan-form-amount = پیشنهاد شما (تقسیم بر { $players } نفر)
lashtan-term = { $seasons } فصل: از { $least } تا { $most } کالا. بازی بعد از فصل { $last } تمام می‌شود
lashtan-term-too-dear = { $seasons } فصل: کالای کافی ندارید
lashtan-amount = { $amount } کالا: به هر بازیکن دیگر { $share } کالا می‌دهید

## What is being decided

lashtan-status-lease = **اجارهٔ کشتی‌های خالی** برای فصل { $season } از { $seasons }. هر چه در کشتی بیفتد مال اجاره‌کننده است. اجاره را آخر فصل می‌پردازید.
lashtan-status-castle = **مزایدهٔ قلعه.** اگر همه موافق باشند، یک نفر قلعه را اجاره می‌کند و همهٔ درآمدش را می‌برد. با پایان اجاره، بازی هم تمام می‌شود.
lashtan-lot = **{ $ship }**: { $terms_count ->
        [0] بدون پیشنهاد
       *[other] { $terms }
    }. منتظر { $awaited_and }.
lashtan-lot-asking = نرخ { $rent }
lashtan-lot-offer = پیشنهاد { $seat } برابر { $rent }
lashtan-castle-took = درآمد قلعه در فصل پیش { $goods } کالا بود.
lashtan-no-bid = هنوز پیشنهادی نیست. حداقل پیشنهاد { $least } کالاست. اگر کسی قلعه را اجاره نکند، بازی بعد از فصل 4 تمام می‌شود.
lashtan-who-agreed = موافق: { $seats_and }.
lashtan-who-passed = پاس: { $seats_and }.

## What happened

lashtan-leased = 🤝 { $tenant } کشتی { $ship } را به نرخ **{ $rent }** از { $owner } اجاره کرد.
lashtan-bid = { $seat } برای قلعه پیشنهاد داد: **{ $amount } کالا برای { $seasons } فصل**.
lashtan-agreed = { $seat } با پیشنهاد موافقت کرد.
lashtan-castle-leased = 🤝 { $seat } قلعه را برای { $seasons } فصل اجاره کرد و به هر بازیکن دیگر { $share } کالا داد.
lashtan-castle-unleased = کسی قلعه را اجاره نکرد.

## Why a hint is good

lashtan-why-ship = به نظرم اگر کسی این کشتی را اجاره کند، این فصل حدود { $goods } کالا در آن جمع می‌شود.
lashtan-why-castle = به نظرم قلعه هر فصل حدود { $goods } کالا درآمد دارد.

## The calls

auction-ship = { $seat } کشتی **{ $ship }** را اجاره می‌دهد. درآمد کشتی حدود **{ $goods }** کالا خواهد بود.
auction-castle = 🏰 درآمد **قلعه** در فصل قبل { $took } کالا بود. پیش‌بینی من: هر فصل حدود **{ $goods }** کالا.
auction-worth = {" "}(حدود { $goods } کالا)
auction-offer =
    .first = { $seat } برای { $ship } پیشنهاد داد: **{ $rent }**{ $worth }.
    .up = { $seat } پیشنهادش را برای { $ship } بالا برد: **{ $rent }**{ $worth }.
    .down = { $seat } پیشنهادش را برای { $ship } کم کرد: **{ $rent }**{ $worth }.
    .same = { $seat } برای { $ship } همان **{ $rent }** را می‌دهد{ $worth }.
auction-ask =
    .first = { $seat } برای { $ship } نرخ گذاشت: **{ $rent }**{ $worth }.
    .up = { $seat } نرخ { $ship } را بالا برد: **{ $rent }**{ $worth }.
    .down = { $seat } نرخ { $ship } را پایین آورد: **{ $rent }**{ $worth }.
    .same = { $seat } برای { $ship } همان **{ $rent }** را می‌خواهد{ $worth }.
auction-passed = { $seat } برای { $ship } پاس داد.
auction-withdrew = { $seat } پیشنهادش را پس گرفت.
auction-no-bid = { $seat } پیشنهادی نمی‌دهد.
auction-refused = { $seat } پیشنهاد را رد کرد.
auction-raise-or-withdraw = پیشنهاد رد شد. { $seat } می‌تواند آن را بالا ببرد یا پس بگیرد.
auction-quoted = { $seat }: { $words }
auction-button =
    .take = اجارهٔ { $ship } با { $rent }
    .offer = { $rent } برای { $ship }
    .stay = همان { $rent } برای { $ship }
    .pass = پاس برای { $ship }
    .accept = { $ship } به { $tenant } با { $rent }
    .ask = نرخ { $ship }: { $rent }
    .decline = { $ship } خالی بماند
    .other = { $ship }: نرخ دیگر…
    .other-ship = کشتی دیگر…
    .other-bid = پیشنهاد دیگر…
    .no-bid = پاس
    .refuse = رد این پیشنهاد
    .withdraw = پس گرفتن پیشنهادم
    .choices = گزینه‌های من
auction-how-to-bid = مبلغ پیشنهاد بین { $players } بازیکن قسمت می‌شود. شما سهم بقیه را نقد می‌دهید.
auction-if-agreed = اگر همه موافق باشند، { $seat } همین حالا به هر بازیکن دیگر **{ $share } کالا** می‌دهد. بازی بعد از فصل { $last } تمام می‌شود.
auction-left = { $seat } دیگر { $ship } را نمی‌خواهد.
auction-your-answer = ⏳ { $person }، نظرتان چیست؟
auction-how =
    .talk = دکمه بزنید یا همین‌جا بنویسید: { $examples }.
    .reply = دکمه بزنید یا این پیام را ریپلای کنید: { $examples }. فقط ریپلای‌ها و منشن‌ها را می‌بینم.
auction-examples =
    .lease = «45 درصد»، «3 کالا»، «قبول»، «پاس»
    .castle = «20 برای دو فصل»، «قبول»، «پاس»
auction-question =
    .guess = منظورتان این بود؟ تا دکمه نزنید کاری نمی‌کنم.
    .open = یکی از این‌ها را انتخاب کنید.
auction-hidden = دیسکورد متن پیامتان را به من نشان نداد. موقع ریپلای، گزینهٔ منشن را روشن بگذارید. می‌توانید مرا منشن هم بکنید. فقط حواستان باشد نقشی را که هم‌اسم من است انتخاب نکنید.
auction-edited = با ویرایش پیام چیزی عوض نمی‌شود. این قیمت‌ها هنوز معتبرند.
auction-lot = **{ $ship }**: { $terms_count ->
        [0] بدون پیشنهاد
       *[other] { $terms }
    }.
auction-declined = { $seat } کشتی { $ship } را اجاره نداد. این کشتی تا آخر فصل خالی می‌ماند.
auction-unwanted = { $seat } برای { $ship } پاس داد. این کشتی مشتری نداشت و تا آخر فصل خالی می‌ماند.
auction-castle-refused = کسی قلعه را اجاره نکرد. { $seat } بعد از مخالفت { $seats_and } پیشنهادش را پس گرفت.

## Plain words

refused-no-game-to-type-in = الان در حال بازی نیستید. اول با `/play` یک بازی شروع کنید. بعد حرکت‌هایتان را همین‌جا بنویسید.
refused-chat-too-late = پیامتان دیر به دستم رسید، برای همین کاری نکردم. اگر نظرتان عوض نشده، دوباره بفرستید.

## Refusals

refused-auction-over = الان اینجا مزایده‌ای در جریان نیست. با `/board` وضع بازی را ببینید.
refused-not-a-ship = کشتی‌ای به اسم «{ $text }» نداریم. اسم کشتی را این‌طور بنویسید: `A2`.
refused-name-the-ship = کدام کشتی؟ دستور را با یکی از این‌ها دوباره بفرستید: { $ships_or }.
refused-ship-not-open = { $ship } الان در مزایده نیست. می‌توانید { $open_or } را انتخاب کنید.
refused-your-own-ship = { $ship } مال خودتان است. می‌توانید برایش نرخ بگذارید، پیشنهادی را قبول کنید یا کشتی را خالی بگذارید.
refused-not-your-ship = فقط صاحب { $ship } می‌تواند این کار را بکند. شما می‌توانید پیشنهاد بدهید، کشتی را به نرخ او اجاره کنید یا پاس بدهید.
refused-rent-out-of-range = اجاره باید 0 تا 24 کالا باشد، یا 0 تا 100 درصد از درآمد کشتی. مثلاً بنویسید `5` یا `40 درصد`.
refused-no-asking-rent = صاحب { $ship } هنوز نرخی نگذاشته است. خودتان پیشنهاد بدهید.
refused-no-such-offer = { $tenant } الان پیشنهادی برای { $ship } ندارد. پیشنهادهای فعلی را روی صفحهٔ بازی ببینید.
refused-rent-changed = معامله انجام نشد، چون اجارهٔ { $ship } حالا { $rent } است. اگر راضی هستید، دوباره قبول کنید.
refused-no-ship-to-offer-on = فقط کشتی‌های خودتان در مزایده مانده‌اند. می‌توانید نرخ بگذارید، پیشنهادی را قبول کنید یا کشتی‌ها را خالی بگذارید.
refused-no-ship-of-yours = هیچ‌کدام از کشتی‌های شما در مزایده نیست. برای کشتی دیگران پیشنهاد بدهید یا پاس بدهید.
refused-nothing-to-pass = نظرتان را دربارهٔ همهٔ کشتی‌های دیگران گفته‌اید. حالا برای کشتی خودتان تصمیم بگیرید: پیشنهادی را قبول کنید یا کشتی را خالی بگذارید.
refused-nothing-to-take = هنوز کسی برای کشتی‌اش نرخ نگذاشته است. خودتان پیشنهاد بدهید.
refused-nothing-to-accept = کسی برای کشتی شما چنین پیشنهادی نداده است. می‌توانید نرخ بگذارید یا کشتی را اجاره ندهید.
refused-no-auctions-here = این دستور برای مزایده‌های قلعه لشتان است. در این بازی از `/move` استفاده کنید.
refused-seasons-out-of-range = قلعه را فقط برای 1، 2 یا 3 فصل می‌شود اجاره کرد. یکی را انتخاب کنید.
refused-bid-out-of-range = برای { $seasons } فصل می‌توانید از { $least } تا { $most } کالا پیشنهاد بدهید. عددی در همین محدوده انتخاب کنید.
refused-cannot-afford-bid = برای { $seasons } فصل باید دست‌کم { $least } کالا پیشنهاد بدهید. با موجودی شما، سقف پیشنهاد { $most } کالاست. { $seasons ->
        [1] با پیشنهاد دیگران موافقت کنید یا پاس بدهید.
       *[other] مدت را کمتر کنید، با پیشنهاد دیگران موافقت کنید یا پاس بدهید.
    }
refused-no-bid = هنوز کسی پیشنهادی نداده است. خودتان پیشنهاد بدهید یا پاس بدهید.
refused-your-own-bid = این پیشنهاد خودتان است. صبر کنید تا بقیه جواب بدهند.
refused-bid-changed = موافقتتان ثبت نشد، چون پیشنهاد عوض شده است. پیشنهاد تازه: { $amount } کالا برای { $seasons } فصل. اگر راضی هستید، دوباره موافقت کنید.
refused-bidder-must-wait = تا بقیه جواب نداده‌اند نمی‌توانید پیشنهادتان را پس بگیرید. یا صبر کنید یا مبلغ را بالا ببرید.

## The rules. ⚖️ marks a ruling: something the rule sheet leaves open.

lashtan-rules-ships = **کشتی‌های خالی به مزایده می‌روند.** کشتی اجاره‌ای مثل قلک است: هر کالایی در آن بیفتد مال اجاره‌کننده است و تا آخر فصل کسی به آن دست نمی‌زند. اجاره یا چند کالاست یا درصدی از درآمد کشتی. اینجا A کشتی B3 را به نرخ 40 درصد اجاره کرده است.

    • می‌توانید **پیشنهاد** بدهید، کشتی را به نرخ صاحبش **اجاره** کنید یا **پاس** بدهید.
    • صاحب کشتی می‌تواند **نرخ** بگذارد، پیشنهادی را **قبول** کند یا کشتی را اجاره ندهد. کشتی‌ای که اجاره نرود، آن فصل **خالی** می‌ماند.

    وقتی صدایتان زدم، دکمه بزنید یا جوابتان را بنویسید («40 درصد»، «نه ممنون»). `/lease` و `/pass` هم کار می‌کنند.
    ⚖️ همهٔ کشتی‌های خالی هم‌زمان در مزایده‌اند و نوبتی در کار نیست. اجاره 0 تا 24 کالا یا 0 تا 100 درصد است.
lashtan-rules-castle = در بازی پیشرفته، قبل از فصل 4 **قلعه به مزایده می‌رود.** مثلاً می‌گویید «20 کالا برای 2 فصل». اگر همه موافق باشند، این مبلغ بین همهٔ بازیکن‌ها قسمت می‌شود و شما سهم بقیه را نقد می‌دهید. از آن به بعد همهٔ درآمد قلعه مال شماست. با پایان اجاره، بازی هم تمام می‌شود.

    اینجا A برای 2 فصل 20 کالا پیشنهاد داد. B قبول کرد و 10 کالا گرفت.

    وقتی صدایتان زدم، دکمه بزنید یا جوابتان را بنویسید. `/bid`، `/agree` و `/pass` هم کار می‌کنند.
    ⚖️ مدت اجاره 1 تا 3 فصل است. باید برای هر فصل بیشتر از نفر قبل بدهید و کالای کافی داشته باشید.
    ⚖️ اگر کسی مخالف باشد، می‌توانید پیشنهادتان را بالا ببرید یا پس بگیرید. اگر پس بگیرید، کسی قلعه را اجاره نمی‌کند.

# This Persian translation is model-written. The English in ../en is its source.
# Digits are Latin, as on the pictures. A command and its Persian text stand in separate
# backticks, and \u2066 and \u2069 keep a sign on the left of its number.

command-lease = مزایدهٔ کشتی‌های خالی
command-lease-offer = پیشنهاد اجاره برای کشتی خالی دیگران
    .rent = تعدادی کالا، مثل 5، یا سهمی از درآمد کشتی، مثل 40 درصد
    .ship = کدام کشتی، اگر چند تا در مزایده است
command-lease-ask = تعیین اجاره‌ای که هر کس با آن بتواند کشتی خالی شما را بردارد
    .rent = تعدادی کالا، مثل 5، یا سهمی از درآمد کشتی، مثل 40 درصد
    .ship = کدام کشتی، اگر چند تا در مزایده است
command-lease-take = اجاره کردن کشتی به نرخ صاحبش
    .ship = کدام کشتی
    .rent = نرخی که دیده‌اید
command-lease-accept = پذیرفتن یک پیشنهاد برای کشتی خالی‌تان
    .ship = کدام کشتی
    .offer = پیشنهاد چه کسی و با چه اجاره‌ای، مثل «B{"\u200F"} 40 درصد»
command-lease-decline = اجاره ندادن کشتی خالی‌تان در این فصل
    .ship = کدام کشتی، اگر چند تا در مزایده است
command-pass = گذشتن از قلعه، از یک کشتی، یا از همهٔ آن‌هایی که جواب نداده‌اید
    .ship = فقط این کشتی
command-bid = پیشنهاد برای قلعه
    .amount = چند کالا. میان همهٔ بازیکن‌ها تقسیم می‌شود و سهم دیگران را شما می‌دهید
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
lashtan-pass = انصراف از { $ship }
lashtan-decline = { $ship } این فصل خالی بماند
lashtan-castle-bid = { $amount } برای { $seasons } فصل: نفری { $share } کالا می‌دهم
lashtan-castle-agree = قبول { $amount } برای { $seasons } فصل: { $share } کالا می‌گیرم
lashtan-deals = قبول پیشنهاد یا اجارهٔ کشتی
lashtan-refusals = انصراف از کشتی یا اجاره ندادن
lashtan-button-offer = پیشنهاد اجاره
lashtan-button-ask = تعیین نرخ
lashtan-button-pass-all = انصراف از بقیه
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

lashtan-status-lease = **اجارهٔ کشتی‌های خالی**، پیش از فصل { $season } از { $seasons }. هر کالایی که در کشتی بیفتد مال شما می‌شود. آخر فصل سهم صاحبش را می‌دهید.
lashtan-status-castle = **قلعه اجاره داده می‌شود.** همهٔ درآمدش به اجاره‌کننده می‌رسد و با پایان اجاره، بازی هم تمام می‌شود. قلعه فقط با موافقت همه اجاره می‌رود.
lashtan-lot = **{ $ship }**: { $terms_count ->
        [0] بدون پیشنهاد
       *[other] { $terms }
    }. منتظر { $awaited }.
lashtan-lot-asking = نرخ { $rent }
lashtan-lot-offer = { $seat } { $rent } می‌دهد
lashtan-castle-took = درآمد قلعه در فصل پیش { $goods } کالا بود.
lashtan-no-bid = هنوز پیشنهادی نیست؛ کمترین پیشنهاد { $least } کالاست. اگر قلعه اجاره نرود، بازی بعد از فصل 4 تمام می‌شود.
lashtan-who-agreed = موافق: { $seats }.
lashtan-who-passed = انصراف: { $seats }.

## What happened

lashtan-leased = 🤝 { $tenant } کشتی { $ship } را در برابر **{ $rent }** از { $owner } اجاره کرد.
lashtan-bid = { $seat } برای قلعه پیشنهاد داد: **{ $amount } کالا برای { $seasons } فصل**.
lashtan-agreed = { $seat } با پیشنهاد موافقت کرد.
lashtan-castle-leased = 🤝 { $seat } قلعه را برای { $seasons } فصل اجاره کرد و به هر بازیکن دیگر { $share } کالا داد.
lashtan-castle-unleased = کسی قلعه را اجاره نکرد.

## Why a hint is good

lashtan-why-ship = به نظرم آن کشتی اگر اجاره برود، این فصل حدود { $goods } کالا جمع می‌کند.
lashtan-why-castle = به نظرم قلعه هر فصل حدود { $goods } کالا درآمد دارد.

## The calls

auction-ship = کشتی **{ $ship }** خالی است و حدود **{ $goods }** کالا جمع می‌کند. صاحبش: { $seat }.
auction-castle = 🏰 **قلعه** فصل پیش { $took } کالا گرفت و فصلی حدود **{ $goods }** کالا درآمد خواهد داشت.
auction-worth = {" "}(حدود { $goods } کالا)
auction-offer =
    .first = { $seat } برای { $ship } **{ $rent }** می‌دهد{ $worth }.
    .up = { $seat } پیشنهادش را برای { $ship } بالا برد: **{ $rent }**{ $worth }.
    .down = { $seat } پیشنهادش را برای { $ship } کم کرد: **{ $rent }**{ $worth }.
    .same = { $seat } برای { $ship } همان **{ $rent }** را می‌دهد{ $worth }.
auction-ask =
    .first = { $seat } برای { $ship } **{ $rent }** می‌خواهد{ $worth }.
    .up = { $seat } نرخ { $ship } را بالا برد: **{ $rent }**{ $worth }.
    .down = { $seat } نرخ { $ship } را پایین آورد: **{ $rent }**{ $worth }.
    .same = { $seat } برای { $ship } همان **{ $rent }** را می‌خواهد{ $worth }.
auction-passed = { $seat } برای { $ship } پاس داد.
auction-withdrew = { $seat } پیشنهادش را پس گرفت.
auction-no-bid = { $seat } پیشنهادی نمی‌دهد.
auction-refused = { $seat } پیشنهاد را رد کرد.
auction-raise-or-withdraw = پیشنهاد رد شد؛ { $seat } می‌تواند بالاتر برود یا کنار بکشد.
auction-quoted = { $seat }: { $words }
auction-button =
    .take = اجارهٔ { $ship } با { $rent }
    .offer = { $rent } برای { $ship }
    .stay = همان { $rent } برای { $ship }
    .pass = انصراف از { $ship }
    .accept = { $ship } به { $tenant } با { $rent }
    .ask = نرخ { $ship }: { $rent }
    .decline = { $ship } خالی بماند
    .other = { $ship }: نرخ دیگر…
    .other-ship = کشتی دیگر…
    .other-bid = پیشنهاد دیگر…
    .no-bid = پیشنهاد نمی‌دهم
    .refuse = رد این پیشنهاد
    .withdraw = پس گرفتن پیشنهادم
    .choices = گزینه‌های من
auction-how-to-bid = پیشنهاد میان هر { $players } بازیکن تقسیم می‌شود. سهم دیگران را همان‌جا می‌دهید.
auction-if-agreed = اگر همه موافق باشند، { $seat } همین حالا به هر بازیکن دیگر **{ $share } کالا** می‌دهد. بازی بعد از فصل { $last } تمام می‌شود.
auction-left = { $seat } از { $ship } انصراف داد.
auction-your-answer = ⏳ { $person }، جوابتان چیست؟
auction-how =
    .talk = دکمه بزنید یا همین‌جا بنویسید: { $examples }.
    .reply = دکمه بزنید یا به همین پیام پاسخ بدهید: { $examples }. من فقط پاسخ‌ها و منشن‌ها را می‌شنوم.
auction-examples =
    .lease = «45 درصد»، «3 کالا»، «قبول»، «پاس»
    .castle = «20 برای دو فصل»، «قبول»، «پاس»
auction-question =
    .guess = منظورتان این بود؟ تا دکمه نزنید کاری نمی‌کنم.
    .open = این کارها را می‌توانید بکنید.
auction-hidden = دیسکورد نوشتهٔ شما را به من نشان نداد. با منشن روشن پاسخ بدهید، یا به‌جای نقشم خودم را منشن کنید.
auction-edited = ویرایش پیام چیزی را عوض نمی‌کند. همین شرایط هنوز برقرار است.
auction-lot = **{ $ship }**: { $terms_count ->
        [0] بدون پیشنهاد
       *[other] { $terms }
    }.
auction-declined = { $seat } کشتی { $ship } را اجاره نداد. این کشتی این فصل خالی می‌ماند.
auction-unwanted = { $seat } برای { $ship } پاس داد. کس دیگری آن را نمی‌خواهد، پس این فصل خالی می‌ماند.
auction-castle-refused = کسی قلعه را اجاره نکرد: با مخالفت { $seats }، { $seat } پیشنهادش را پس گرفت.

## Plain words

refused-no-game-to-type-in = الان در هیچ بازی‌ای نیستید. با `/play` یک بازی شروع کنید؛ بعد می‌توانید حرکت‌هایتان را همین‌جا بنویسید.
refused-chat-too-late = این دیر به دستم رسید و کاری نکردم. اگر هنوز می‌خواهید، دوباره بفرستید.

## Refusals

refused-auction-over = الان اینجا مزایده‌ای باز نیست، پس کاری نکردم. با `/board` ببینید نوبت چیست.
refused-not-a-ship = «{ $text }» نام کشتی نیست. نام کشتی‌ها این شکلی است: `A2`.
refused-name-the-ship = کدام کشتی؟ یکی از این‌ها: { $ships }. دستور را با نام کشتی دوباره بفرستید.
refused-ship-not-open = { $ship } در مزایده نیست، یا همین حالا از دست رفت. این‌ها هنوز مانده‌اند: { $open }.
refused-your-own-ship = { $ship } مال خودتان است. می‌توانید برایش نرخ بگذارید، پیشنهادی را قبول کنید یا اجاره‌اش ندهید.
refused-not-your-ship = این کار فقط از صاحب { $ship } برمی‌آید. شما می‌توانید پیشنهاد بدهید، به نرخ صاحبش اجاره کنید یا بگذرید.
refused-rent-out-of-range = اجاره یا 0 تا 24 کالاست، مثل `5`، یا 0 تا 100 درصدِ درآمد کشتی، مثل `40 درصد`.
refused-no-asking-rent = برای { $ship } نرخی تعیین نشده است. می‌توانید پیشنهاد بدهید.
refused-no-such-offer = { $tenant } الان پیشنهادی برای { $ship } ندارد.
refused-rent-changed = اجارهٔ { $ship } حالا { $rent } است، پس معامله‌ای بسته نشد.
refused-no-ship-to-offer-on = فقط کشتی‌های خودتان در مزایده مانده است. می‌توانید نرخ بگذارید، پیشنهادی را قبول کنید یا اجاره ندهید.
refused-no-ship-of-yours = هیچ کشتی‌ای از شما در مزایده نیست. می‌توانید برای کشتی دیگری پیشنهاد بدهید یا بگذرید.
refused-nothing-to-pass = برای همهٔ کشتی‌های دیگران جواب داده‌اید. برای کشتی خودتان، پیشنهادی را قبول کنید یا اجاره ندهید.
refused-nothing-to-take = نرخی تعیین نشده که بتوانید با آن اجاره کنید. می‌توانید پیشنهاد بدهید.
refused-nothing-to-accept = چنین پیشنهادی برای کشتی‌های شما نیست. می‌توانید نرخ بگذارید یا اجاره ندهید.
refused-no-auctions-here = آن دستور برای مزایده‌های قلعه لشتان است. در این بازی از `/move` استفاده کنید.
refused-seasons-out-of-range = قلعه برای 1 تا 3 فصل اجاره داده می‌شود.
refused-bid-out-of-range = برای { $seasons } فصل می‌توانید { $least } تا { $most } کالا پیشنهاد بدهید. سهم هر فصل باید از پیشنهاد قبلی بیشتر باشد و باید کالای کافی برای پرداختش داشته باشید.
refused-cannot-afford-bid = پیشنهاد برای { $seasons } فصل باید دست‌کم { $least } کالا باشد و صندوقچهٔ شما فقط تا { $most } می‌رسد. { $seasons ->
        [1] مدت ارزان‌تری نیست، پس الان نمی‌توانید پیشنهاد بدهید.
       *[other] مدت کوتاه‌تری را امتحان کنید، موافقت کنید یا بگذرید.
    }
refused-no-bid = پیشنهادی نیست که با آن موافقت کنید. می‌توانید پیشنهاد بدهید یا بگذرید.
refused-your-own-bid = پیشنهاد فعلی مال خودتان است. دیگران باید با آن موافقت کنند.
refused-bid-changed = پیشنهاد حالا { $amount } کالا برای { $seasons } فصل است، پس موافقت شما ثبت نشد.
refused-bidder-must-wait = تا دیگران جواب بدهند پیشنهادتان سر جایش است. در این فاصله می‌توانید بالاترش ببرید.

## The rules. ⚖️ marks a ruling: something the rule sheet leaves open.

lashtan-rules-ships = **کشتی‌های خالی به مزایده می‌روند.** کشتی اجاره‌ای مثل قلک است: کسی از آن پخش نمی‌کند و کالا نمی‌گیرد، و هر چه در آن بیفتد مال اجاره‌کننده است. اجاره یا تعدادی کالاست یا درصدی از درآمد کشتی. اینجا A کشتی B3 را به نرخ 40 درصد اجاره کرده است.

    • دیگران می‌توانند **پیشنهاد** بدهند، کشتی را به نرخ صاحبش **اجاره** کنند یا **بگذرند**.
    • اجاره‌دهنده می‌تواند **نرخ** بگذارد، هر پیشنهادی را **قبول** کند یا همه را **رد** کند.

    وقتی صدایتان زدم دکمه بزنید، جوابتان را بنویسید («40 درصد»، «نه ممنون»)، یا از `/lease` و `/pass` استفاده کنید.
    ⚖️ همهٔ کشتی‌های خالی هم‌زمان در مزایده‌اند و نوبتی در کار نیست. اجاره 0 تا 24 کالا یا 0 تا 100 درصد است.
    ⚖️ کشتی‌ای که اجاره نرود، آن فصل در لنگرگاه می‌ماند.
lashtan-rules-castle = **مزایدهٔ قلعه** پیش از فصل 4 بازی پیشرفته برگزار می‌شود. پیشنهاد یعنی چند کالا برای چند فصل، مثلاً 20 کالا برای 2 فصل. اگر همه موافق باشند، پیشنهاددهنده مبلغ را بر تعداد بازیکن‌ها تقسیم می‌کند و همان‌جا سهم هر کس را می‌دهد. از آن پس همهٔ درآمد قلعه مال اوست و بازی با پایان اجاره تمام می‌شود.

    اینجا پیشنهاد A، یعنی 20 کالا برای 2 فصل، پذیرفته شد و او 10 کالا به B داد.

    وقتی صدایتان زدم دکمه بزنید، جوابتان را بنویسید، یا از `/bid`، `/agree` و `/pass` استفاده کنید.
    ⚖️ پیشنهاد برای 1 تا 3 فصل است، باید توان پرداختش را داشته باشید و سهم هر فصلش باید از پیشنهاد قبلی بیشتر باشد.
    ⚖️ اگر کسی بگذرد، پیشنهاددهنده می‌تواند بالاتر برود یا او هم بگذرد. اگر بگذرد، قلعه اجاره نمی‌رود.

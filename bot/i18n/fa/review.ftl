command-review = از بازی آخرتان یاد بگیرید: شانس برد، پرهزینه‌ترین نوبت‌ها و حرکت‌های بهتر

button-review = بررسی بازی
button-overview = نمای کلی
button-step-through = مرور نوبت‌ها
button-find-better = یافتن حرکت بهتر
button-show-better = نمایش بهترین نوبت
button-next-slip = نوبت پرهزینهٔ بعدی
button-play-on-here = ادامهٔ بازی از اینجا
refused-nothing-to-review = بازی تمام‌شده‌ای برای بررسی ندارید. هر بازی را پس از پایانش می‌توان بررسی کرد.

review-played-on = **{ $title }** از وضعیتی که انتخاب کردید ادامه می‌یابد. این بازی در آمار شما حساب نمی‌شود.
review-coming = در حال مرور بازی…
review-heading = **بررسی: { $title }**
    شانس برد به درصد، نوبت به نوبت. پایین‌ترین نوار: { $seat }.
review-progress = در حال سنجیدن نوبت‌ها: { $done } از { $turns }…
review-accuracy = { $seat }: دقت **{ $accuracy }** درصد
review-costliest = پرهزینه‌ترین نوبت‌ها علامت خورده‌اند. هزینه یعنی بهترین نوبت در برابر حریفی هم‌سطح چقدر شانس بیشتری می‌داد. یکی را انتخاب کنید و حرکت بهتری بیابید.
review-flawless = هیچ نوبت این بازیکن زیان قابل توجهی نداشت.
review-slip = { $rank }. نوبت { $number }: هزینه { $loss } درصد
review-another = بررسی بازیکنی دیگر
review-chart = شانس برد { $seat }. { $chances }.
review-point = پس از نوبت { $number }: { $chance } درصد

review-turn = **نوبت { $number } از { $turns }**: { $seat }
review-played = بازی‌شده: { $moves }
    در برابر حریفی هم‌سطح، حدود **{ $loss }** درصد از شانس برد کم کرد.
review-find-better = می‌توانید بهترش را پیدا کنید؟
review-tried = تلاش شما: { $moves }
review-mark =
    .found = ✅ **آفرین، پیدایش کردید!** هزینه‌اش حدود { $loss } درصد است؛ هزینهٔ نوبت بازی‌شده { $before } درصد بود.
    .nearer = 🟡 **بهتر است**، اما بهترین نیست: هزینه‌اش حدود { $loss } درصد است؛ هزینهٔ نوبت بازی‌شده { $before } درصد بود.
    .no-better = ❌ **بهتر نیست:** هزینه‌اش حدود { $loss } درصد است؛ هزینهٔ نوبت بازی‌شده { $before } درصد بود.
review-better = **بهترین نوبتی که پیدا شد:** { $moves }
review-price = ⚖️ در عوض: { $reason }
review-no-reason = دلیلش در یک عدد پیدا نیست: وقتی رایانه هر دو را ادامه داد، این بهتر درآمد.
review-chances = شانس‌ها در این لحظه: { $chances }
review-chance = { $letter } { $chance } درصد
review-gave-up = این نوبت حدود **{ $loss }** درصد از شانس برد کم کرد.

cartagena-why =
    .escapes = بازی را همان لحظه می‌برد.
    .rival-escapes = { $best ->
        [0] جلوی برد حتمی بازیکن بعدی را می‌گیرد.
       *[other] برد حتمی را برای بازیکن بعدی باز می‌گذارد.
    }
    .cards = کارت‌های مانده در دست: { $best } به‌جای { $played }.
    .spaces = مجموع خانه‌های پیش‌رفته: { $best } به‌جای { $played }.
    .aboard = دزدان دریایی در قایق: { $best } به‌جای { $played }.
    .rearmost = جای عقب‌ترین دزد دریایی: { $best } به‌جای { $played }.
    .jump = بلندترین پرش شما از آنجا، اگر کسی حرکت نکند: { $best } به‌جای { $played }.
    .rival-jump = بلندترین پرشی که برای بازیکن بعدی باز می‌ماند: { $best } به‌جای { $played }.
    .rival-draw = کارت‌هایی که بازیکن بعدی با یک حرکت می‌تواند بکشد: { $best } به‌جای { $played }.
lashtan-why =
    .captured = کالاهای گرفته‌شده: { $best } به‌جای { $played }.
    .rival-capture = بیشترین کالایی که بازیکن بعدی می‌تواند بگیرد: { $best } به‌جای { $played }.
    .next-capture = بیشترین کالایی که از آنجا می‌گیرید، اگر کسی پخش نکند: { $best } به‌جای { $played }.
    .exchange = کالاهای شما منهای کالاهای حریف در چهار پخش، با بهترین کشتی و رنگ در هر بار: { $best } به‌جای { $played }.
    .ships = کشتی‌های قابل پخش شما: { $best } به‌جای { $played }.
    .rival-ships = کشتی‌های قابل پخش دیگران: { $best } به‌جای { $played }.
    .settled-lead = برتری شما در کالا پس از تسویهٔ فصل: { $best } به‌جای { $played }.
    .searched = رایانه با نگاه به جلوتر، آن را حدود { $best } کالا باارزش‌تر می‌داند.
    .deal = احتمالاً شما را حدود { $best } کالا جلوتر می‌اندازد.
    .proposal = شرایط شما، اگر پذیرفته شود، احتمالاً حدود { $best } کالا عقب‌ترتان می‌اندازد.
    .takings = کشتی حدود { $best } کالا جمع می‌کند و اجاره‌اش حدود { $played } کالا می‌شود.

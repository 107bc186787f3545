# Numbers, lengths of time, times and dates. Patterns see normalised text: lower case, simplified, no spaces.
# Where two patterns match the same stretch, the earlier wins. Examples are read on Wednesday 2026-03-11.

tables:
  digits:
    {零: 0, 〇: 0, 一: 1, 幺: 1, 壹: 1, 二: 2, 两: 2, 俩: 2, 贰: 2, 三: 3, 仨: 3, 叁: 3, 四: 4, 肆: 4, 五: 5, 伍: 5,
     六: 6, 陆: 6, 七: 7, 柒: 7, 八: 8, 捌: 8, 九: 9, 玖: 9, 点: ".", 负: "-"}
  units: {十: 10, 拾: 10, 百: 100, 佰: 100, 千: 1000, 仟: 1000, 万: 10000, 亿: 100000000}
  seconds: {天: 86400, 小时: 3600, 钟头: 3600, 钟: 3600, h: 3600, 刻钟: 900, 刻: 900, 分钟: 60, 分中: 60, 分种: 60, 分: 60, min: 60, 秒钟: 1, 秒: 1, s: 1}
  weekday_sets: {非工作日: "67", 工作日: "12345", 平日: "12345", 上班日: "12345", 周末: "67", 双休日: "67", 休息日: "67", 到: "-", 至: "-", "~": "-"}
  in_date_ranges: {号: 日}  # there, 6号 is a day and no robot
  # What the named groups of the same name stand for, where it is not a numeral.
  tenths: {半: 5}
  minute: {半: 30, 一刻: 15, 1刻: 15, 两刻: 30, 三刻: 45, 3刻: 45}
  short_of: {一刻: 15}
  weekday: {一: 1, 二: 2, 三: 3, 四: 4, 五: 5, 六: 6, 日: 7, 天: 7, 七: 7}
  days_on: {大前: -3, 前: -2, 昨: -1, 今: 0, 本: 0, 当: 0, 明: 1, 名: 1, 听: 1, 琴: -1, 寻: -1, 夜: -1, 次: 1, 隔: 1, 后: 2, 大后: 3, 大大后: 4}
  weeks_on: &shifts {上上: -2, 上: -1, 这: 0, 本: 0, 当: 0, 今: 0, 下: 1, 下下: 2}
  months_on: *shifts
  quarters_on: *shifts
  years_on: {前: -2, 去: -1, 今: 0, 本: 0, 明: 1, 后: 2}
  weekend: {周末: 5}
  half: {上: 0, 下: 1}
  third: {上: 0, 中: 1, 下: 2}
  unit: {天: 1, 日: 1, 周: 7, 星期: 7, 礼拜: 7, 半个月: 15, 半月: 15, 月: 30, 半年: 182, 年: 365}
  direction: {前: -1, 最近: -1, 近: -1, 过去: -1, 这: -1, 后: 1, 未来: 1, 接下来: 1, 今后: 1}

fragments:
  numerals: 0123456789零〇一幺壹二两俩贰三仨叁四肆五伍六陆七柒八捌九玖十拾百佰千仟万
  digit: '[一幺壹二两俩贰三仨叁四肆五伍六陆七柒八捌九玖]'
  any_digit: '[零〇一幺二两三四五六七八九]'
  # 两千七, 1千零20, 15, 七. Never two digits in a row, so that 两三 is not 23.
  whole: '(?:(?=[<numerals>])(?:(?:[零〇]?(?:<digit>[十拾百佰千仟]|\d{1,4}[百千]|(?:<digit>|\d{1,4})[万亿]|[十拾]|(?<![<numerals>])[百千])[万亿]?){1,8}(?:[零〇]?(?:<digit>|\d{1,4}))?|(?<!\d)\d{1,15}(?!\d)|<digit>|[零〇]))'
  number: '(?:(?=[<numerals>负.-])(?:负|(?<![\da-z])-)?(?:\d{1,3}(?:,\d{3}){1,4}(?![\d号])|(?<!\d)\.\d{1,9}|<whole>)(?:(?:\.\d{1,9}|点(?:<any_digit>{1,6}(?!十)|\d{1,6}))[万亿]?)?)'
  small: '(?:(?=[<numerals>])(?:(?<!\d)\d{1,3}(?!\d)|<digit>?十<digit>?|[零〇]?<digit>|[零〇]))'
  code: '(?:<any_digit>{2,6}|<whole>)'
  week: '(?:周|星期|礼拜)'
  task: '[任人认忍][务物]'  # as heard, too
  its_weekday: '(?:\(?<week>[一二三四五六日天]\)?(?=[早晚上中下凌]))?'  # 明天周四上午
  about: '(?:左右(?![扫摆摇吹])|前后|准时)?'
  not_weekday: '(?<![周期拜])'
  shift: '上上|下下|上|下|这|本|当|今'
  duration_unit: '小时|钟头|(?<=个)钟|刻钟|分[钟中种]|分(?![之贝])|秒钟|秒|min|h(?![a-z])|s(?![a-z])'
  duration_part: '(?=[^个零又和])(?P<count><number>)?个?(?P<half>半)?个?(?P<unit><duration_unit>|天|$)(?P<half_2>半(?!个?[小分]|个钟|钟头))?(?<=[^个])'
  length: '(?=[<numerals>半.])(?P<length>(?:(?:<number>个?半?|半)个?(?:<duration_unit>)(?:半钟?)?(?:[零又]|(?<=[时头])和(?=<small>[分秒])|(?<=[分钟])和(?=<small>秒))?){1,3}(?:(?<=[时头分])(?:\d\d|<digit>?十<digit>?)(?![\d号度%]))?)'
  day: '(?:(?:<small>月|(?:<shift>)个?月)?<small>[号日]|(?:大?前|昨|今|明|大?后)天|(?:(?:<shift>)个?)?<week>[一二三四五六日天])'
  weekday_list: '(?:工作日|周末|双休日|<week>[一二三四五六日天1-7])(?:(?:[、,和跟与及到至~/-]|还有|以及)?(?:每?<week>[一二三四五六日天1-7]|周末|(?:[一二三四五六日]|[1-7](?!\d+[点:]))(?![点:号楼常十]))){0,7}'

values:
  # Rough amounts and times: nothing exact can be done with them.
  - role: sometime
    cue: 分秒时头 两三四五六七八九十几多把 后过
    pattern: '过?(?:一两|两三|三四|三五|四五|五六|七八|[十个好]?几|十来|[二三四五]?十多|[半一两三]个多|个把)十?个?(?:分钟|秒钟?|小时|钟头)(?:左右)?[以之]?后|过个?(?:一两|两三|三四|三五|四五|五六|七八|十?几|十来)十?个?(?:分钟|秒钟?|小时|钟头)'
    examples: {两三分钟后: true, 过几分钟: true}
  - {role: sometime, cue: 晚 一, pattern: '(?<![今明每昨])晚一点', examples: {晚一点: true}}
  - role: roughly
    cue: 两四五六八
    pattern: '(?<![周期拜\d十])(?:一两|两三|三四|三五|四五|五六|七八)十?(?:度|个|分钟|秒|小时|点|%|台|下|格|档)'
    examples: {两三度: true}

  - {role: roughly, cue: 多来几 度%, pattern: '(?:<digit>?十|\d0)[多来几]度'}

  - {role: break trailing_off, cue: '.', pattern: '(?<![别要用不没.])\.{2,60}(?=[啊嗯哦呃哎]|算了|不对|等等|反正)'}  # …… before a fresh start
  - {role: filler, cue: ',', pattern: '(?<![^,.])([^\x00-\x7f]{1,3}),(?=\1)'}  # a false start: 开，开一下
  - {role: to, cue: '-~', pattern: '(?<=[\d号])[-~](?=\d{1,3}号)'}  # 1-4号
  - {role: book_title, cue: 《, pattern: '(?<=《)[^《》]{1,40}(?=》)'}
  - {role: filler, cue: 打把请帮让, pattern: '([打把请帮让])(?=\1)'}  # a stammer
  - {role: up, cue: +, pattern: '\+(?=\d)'}
  - {role: filler, cue: 一, pattern: '(?<=([^<numerals>号点楼]))一\1'}  # the second half of 消一消

  - role: delay
    read: duration
    entity: duration
    cue: 后 时头钟分秒mhs
    pattern: '(?:再?过个?|等个?|隔)?<length>(?:左右)?(?:[以之过]?后)'
    examples: {十分钟后: {minutes: 10}, 一个半小时以后: {hours: 1, minutes: 30}}
  - {role: delay again, read: duration, entity: duration, cue: 再 过有, pattern: '再(?:过|有(?=[^,]{1,4}(?:分钟|小时|钟头|刻钟|秒)(?:就|[帮给]我)?(?:关(?!门)|打开|把|开(?![锅会饭门始车播课赛演]))))个?<length><about>(?!到|就到)', examples: {再过半小时: {minutes: 30}}}
  - role: delay
    read: duration
    entity: duration
    cue: 过等隔延 时头钟分秒mhs
    pattern: '(?<![超不每经])(?:过个?|等[个上]?|隔(?![^,再]{0,12}一[次遍回])|延[时迟](?=<number>分钟[关开打把](?!始(?![打清扫拖]))))<length><about>'
    examples: {过二十分钟: {minutes: 20}}
  - {role: ago, read: duration, entity: duration, cue: 前 时头钟分秒mhs, pattern: '<length>[以之]?前', examples: {十分钟前: {minutes: 10}}}
  - role: duration
    read: duration
    entity: duration
    cue: 时头钟分秒mhs 半<numerals>
    pattern: '<length>'
    examples:
      一刻钟: {minutes: 15}
      二点五小时: {hours: 2, minutes: 30}
      两分半: {minutes: 2, seconds: 30}
      一分半钟: {minutes: 1, seconds: 30}
      一小时零五分钟: {hours: 1, minutes: 5}
      半个钟头: {minutes: 30}
      一分二十: {minutes: 1, seconds: 20}
      90分钟: {minutes: 90}

  - role: time
    read: clock
    entity: time
    cue: ':.'
    pattern: '(?<![\d.])(?=(?P<padded>0))?(?:(?=\d\d?:)|(?<=[早晚]上|[上中下]午|凌晨))(?P<hour>\d{1,2})[:.](?P<minute>\d\d)(?::\d\d)?(?!\d)分?'
    examples: {"09:30": {hour: 9, minute: 30, exact: true}}
  - role: time
    read: clock
    entity: time
    cue: 差
    pattern: '差(?P<short_of>一刻|<small>)分?钟?(?P<hour><small>)点钟?|(?P<hour_2><small>)点差(?P<short_of_2>一刻|<small>)分?钟?'
    examples: {差十分五点: {hour: 5, minute: -10, exact: false}}
  - role: time
    read: clock
    entity: time
    cue: 点时 <numerals>
    # A bare 一点 is "a little", unless it opens a clause or follows a part of the day.
    pattern: >-
      <not_weekday>(?!(?<=[加减高低])(?<![添追班]加)(?<!班[再增]加)<small>点(?:音量|声音|亮度|(?![^,])))(?<![加减高低][\d十])(?:(?!一点|两点点)|(?<![早晚])(?=一点的[闹提])|(?=一点(?:半|钟|整|[一三]刻|<small>分|[二三四五]?十(?!度)))|(?:(?<![^,午晨上夜里天到在号日])(?<![往向朝]上)|(?<=[今明每][早晚]))(?!一点[点儿都也]))(?P<hour><small>)(?:点钟?|时(?![间候]))(?:过?(?P<minute>半|[一两三13]刻|<small>(?=分)|(?:\d\d|[一二三四五]?十<digit>?|零<digit>)(?![\d号楼度%]))分?(?:<small>秒)?)?钟?整?<about>
    examples:
      两点半: {hour: 2, minute: 30, exact: false}
      三点一刻: {hour: 3, minute: 15, exact: false}
      16时40分: {hour: 16, minute: 40, exact: true}
      26点: impossible
  - {role: period=morning, cue: 早晨, pattern: '(?<=[今明每昨])[早晨](?![上晨])|(?<![^,一二三四五六日天末])早(?=<small>点)(?![12一二两]点)'}
  - {role: period=night, cue: 晚夜, pattern: '(?<=[今明每昨儿])[晚夜](?![上里间])|(?<![^,一二三四五六日天末])晚(?=<small>点)(?![12一二两]点)'}

  - role: time_range
    read: day_to_day
    entity: date_range
    cue: 到至~- 号日天周期拜
    pattern: '从?(?!<week>.[到至~-]<week>?[一二三四五六日天])(?=<small>月|<small>[号日][到至~]<small>[号日](?:的|之间|期间|这)|[^<numerals>])(?P<first><day>)(?:开始)?[到至~-](?P<last><day>)'
    examples: {3月2号到3月6号: 2026-03-02/2026-03-06, 3月2号到6号: 2026-03-02/2026-03-06, 上周一到上周三: 2026-03-02/2026-03-04}
  - role: time_range
    read: day_to_day
    entity: date_range
    cue: 来今现目 号日天周期拜
    pattern: '从?(?=<small>月|[^<numerals>])(?P<first><day>)(?:开始)?(?:以来|至今|到(?:现在|目前)(?:为止)?)'
    examples: {3月2号以来: 2026-03-02/2026-03-11, 上周五到现在: 2026-03-06/2026-03-11}
  - {role: feature, cue: 隔 次遍回, pattern: '隔(?:<length>|一?天)(?=[^,再]{0,6}一[次遍回])'}  # every so often
  - {role: regularly, cue: 每 改调挪换, pattern: '每[天日](?=的[^,]{2,8}[改调挪换])'}  # it says which, and not the new days
  - {role: weekdays=daily, cue: 每天, pattern: '每一?(?:天|日)|一周七天|天天|(?<![看听遇])见天儿?|每(?=[早晚夜])|每个(?=早上|上午|中午|下午|晚上)'}
  - role: weekdays
    read: weekdays
    entity: weekdays
    cue: 每逢
    pattern: '(?:每逢|每个|每|逢)(?:<week>的?(?=<week>))?(?P<days><weekday_list>|一三五|二四六)'
    examples: {每周一三五: [1, 3, 5], 每个周末: [6, 7], 每周二和周四: [2, 4], 每周五到周一: [1, 5, 6, 7]}
  - role: weekdays
    read: weekdays
    entity: weekdays
    cue: 日周期拜五六
    pattern: '(?<![上下这本个])(?P<days>(?<=除了)周末|(?<=除)周末|周末(?=除外|每天)|非?工作日(?![和跟、]<week>)|平日|上班日|休息日|双休日|一三五|二四六|(?=工作日[和跟、]|<week>.[、,和跟与及到至~-]?(?:<week>|[一二三四五六日1-7](?![点:号楼\d常十])))<weekday_list>)'
    examples: {工作日: [1, 2, 3, 4, 5], 一三五: [1, 3, 5], 周一到周五: [1, 2, 3, 4, 5]}

  - role: date
    read: day
    entity: date
    cue: 前昨今本当明名听琴寻夜次隔后 天日儿个早晚夜晨朝来
    pattern: '(?P<days_on>(?<![以之目提])大?前|昨|今|明|(?<![以之然最])大{0,2}后)(?:天<its_weekday>|日(?!常)|儿个?|个|朝(?!早))|(?P<days_on_2>[今明昨])(?=[早晚夜晨])|(?P<days_on_4>(?<![想要收听])[听琴寻](?=日[朝早上下晏夜晚中帮的,<numerals>])|名(?=天))[日天]|(?P<days_on_5>夜)(?:个儿?|儿个|来)|(?P<days_on_3>本|当|次|隔)[日天]'
    examples: {大后天: {next: 2026-03-14, last: 2026-03-14}}
  - role: date fixed
    read: day
    entity: date
    cue: 周期拜
    pattern: '(?<![一看查])(?P<weeks_on><shift>)一?个?<week>的?<week>?(?P<weekday>[一二三四五六日天1-7])(?![共号楼])'
    examples: {下下周三: {next: 2026-03-25, last: 2026-03-25, weekday: 3}}
  - role: date
    read: day
    entity: date
    cue: 周期拜
    pattern: '<week>(?P<weekday>[一二三四五六日天1-7])(?![共号楼])'
    examples: {周六: {next: 2026-03-14, last: 2026-03-07, weekday: 6}}
  - role: date
    read: day
    entity: date
    cue: 月日几天提叫闹
    pattern: '(?:(?:(?P<year>\d{4}|\d\d|<any_digit>{4})|(?P<years_on>[前去今明后]))年)?(?P<month><small>)月份?(?P<day><small>)(?:[号日]<its_weekday>|(?![\d<numerals>号楼点个天台共]))|(?P<months_on><shift>)个?月的?(?P<day_2><small>)[号日](?!机)|(?<![近去月\d十])(?P<day_3><small>)(?:日(?!常)|号(?:那天(?=[早晚上中下凌].[\d<numerals>])|(?=是?<week>几[啊呀]?(?![^,?]))|(?=(?:[早晚]上|[上中下]午|凌晨)[\d<numerals>点半:分整钟刻]{2,6}(?:左右|准时|记得|请)?(?:提醒|叫我|的闹钟))))'
    examples: {3月20日: {next: 2026-03-20, last: 2025-03-20}, 下个月1号: {next: 2026-04-01, last: 2026-04-01}, 4月31号: impossible}
  - role: date
    read: day
    entity: date
    cue: '-./'
    pattern: '(?<![\d.a-z-])(?:(?P<year>\d{4}|\d\d)[-./](?P<month>\d\d?)[-./](?P<day>\d\d?)|(?P<month_2>\d\d?)[-./](?P<day_2>\d\d?)[-./](?P<year_2>\d{4})|(?P<month_3>\d\d?)[/.](?P<day_3>\d\d?)[号日])(?![\d.])'
    examples: {2026-03-20: {next: 2026-03-20, last: 2026-03-20}}
  - role: date
    read: day
    entity: date
    cue: 前后过 天周期拜月年
    pattern: '(?P<count><whole>)个?(?P<unit>天|周|星期|礼拜|月|年)[以之]?(?P<direction>[前后])|(?<![超不经])过(?!两天)(?P<count_2><whole>)(?P<unit_2>天)'
    examples: {三天后: {next: 2026-03-14, last: 2026-03-14}}
  - role: time_range weekend
    read: days
    entity: date_range
    cue: 末
    pattern: '(?:(?<![一看查])(?P<weeks_on><shift>)个?)?(?P<weekend>周末)'
    examples: {下周末: 2026-03-21/2026-03-22}
  - role: time_range
    read: days
    entity: date_range
    cue: 季半旬月
    pattern: >-
      (?:(?:(?P<year>\d{4})|(?P<years_on>[前去今明]))年的?)?(?:第?(?<![上这本])(?<!(?<![一看查])下)(?P<quarter>[一二三四1-4])季度|(?<![一看查])(?P<half>[上下])半年|(?:(?P<month><small>)月份?|(?P<months_on><shift>)个?月)(?:(?P<third>[上中下])旬|(?P<half_2>[上下])半个?月|[到至~-](?P<to_month><small>)月份?(?![\d<numerals>])))
    examples: {去年第四季度: 2025-10-01/2025-12-31, 上半年: 2026-01-01/2026-06-30, 二月下旬: 2026-02-21/2026-02-28, 1月到3月: 2026-01-01/2026-03-31}
  - role: time_range
    read: days
    entity: date_range
    cue: 内来 天周期拜月
    pattern: '(?P<count><whole>)个?(?P<unit>天|周|星期|礼拜|月)(?:[以之]?内|以来)'
    examples: {七天内: 2026-03-05/2026-03-11}
  - role: time_range
    read: days
    entity: date_range
    cue: 周期拜月季年
    pattern: >-
      (?<![一看查])(?P<weeks_on_2><shift>)一?个?<week>|(?<![一看查])(?P<months_on><shift>)一?个?月份?|(?<![一看查])(?P<quarters_on><shift>)一?个?季度|(?:(?:(?P<year>\d{4})|(?P<years_on>[前去今明]))年)?(?P<month><small>)月份?|(?P<years_on_2>[前去今明本])年度?
    examples: {本周: 2026-03-09/2026-03-15, 上个月: 2026-02-01/2026-02-28, 二月份: 2026-02-01/2026-02-28}
  - role: time_range
    read: days
    entity: date_range
    cue: 近去这来前后 天日周期拜月年段
    pattern: '(?P<direction>最近|近|过去|这|未来|接下来|今后|(?<![以之目提])前)这?的?(?:(?P<count><whole>)个?(?P<unit>天|日|周|星期|礼拜|月|年)|(?P<unit_2>半个?月|半年)|几天|段时间|些天)(?:以?内|以?来)?'
    examples: {最近七天: 2026-03-05/2026-03-11, 过去两周: 2026-02-26/2026-03-11}

  - role: floor
    read: number
    entity: floor
    cue: 负地b <numerals>
    scale: -1
    pattern: '(?:负|地下|(?<![a-z])b(?!0))(?P<number><small>)(?:[楼层f]|(?<=[\d一二三])(?![\d号度点.%十百千<numerals>]))'
    examples: {负一层: -1, b2: -2}
  - role: floor
    read: number
    entity: floor
    cue: 楼层f <numerals>
    pattern: '第?(?P<number>-?<small>)(?:[楼层]|f(?![a-z]))|(?<![a-z])f(?P<number_2>\d\d?)'
    examples: {一楼: 1, 12f: 12}

  - {role: noun, cue: 号 桌窗位床柜, pattern: '<code>号(?:桌子?|窗口|[车座工摊]位(?![置于])|病?床|柜台?)'}  # no robot
  - {role: place, cue: 栋座幢楼, pattern: '(?:<small>|(?<![a-z])[a-z])(?:栋|座|幢|号楼)'}  # a building that the site lacks

  - role: priority
    read: number
    entity: number
    cue: 级权度 优
    pattern: '优先(?:[级权度]别?|等级)(?:[设调定给改]置?)?[为成到是:]?第?(?P<number><whole>)级?|(?P<number_2><whole>)级优先级?'
    examples: {优先级十: 10}
  - role: numbered task
    read: number
    entity: number
    cue: 务物单k <numerals>
    pattern: '(?:编号[为是]?)?(?P<number><code>)号(?:那个|那条)?(?:清洁|保洁)?(?:<task>|工单|单子?)|(?:编号|id)[为是]?(?P<number_3><code>)号?的?那?个?(?:清洁|保洁)?(?:<task>|工单)|(?:<task>|工单|task)(?:编号|号|id)?#?(?P<number_2><code>)(?:号|(?![\d<numerals>共点个次遍楼层下起律块并键概]|(?<=一)直))'
  - role: numbered
    read: number
    entity: number
    cue: 号#
    pattern: '第?(?P<number><code>)号(?![线楼馆栋院门码])(?:机(?![器子房位场])|车(?![库位间厢]))?|(?:#|编号[为是]?)(?P<number_2><code>)|(?P<number_3>\d{1,4})#|(?<=机器人)(?P<number_4>\d{1,3})号'
    examples: {幺号: 1, 十二号: 12}
  - role: numbered
    read: number
    entity: number
    cue: 人 <numerals>
    pattern: '(?<=机器人)(?P<number>\d{1,3})(?![\d.:点分秒小个楼层f%号月])'
  # Ids that the site lacks. One that it has is found as a name.
  - {role: device, cue: '.', pattern: '(?<![a-z_])[a-z_]{3,20}\.[a-z][a-z\d_]{0,60}'}
  - {role: robot, cue: _, pattern: 'robot_\d{1,9}'}
  - {role: task, cue: _, pattern: 'task_[a-z\d]{1,12}'}
  - {role: code, cue: 0123456789 abcdefghijklmnopqrstuvwxyz, pattern: '(?<![a-z])[a-z]{1,3}-?\d{1,4}(?![\d%度.:])'}
  - role: ordinal
    read: number
    entity: ordinal
    cue: 第
    pattern: '(?<!倒数)第(?P<number><whole>)[个台条项间盏只号]?'
    examples: {第二个: 2}
  - {role: ordinal, read: number, scale: -1, cue: 倒, pattern: '倒数第(?P<number><whole>)[个台条项间盏只]?', examples: {倒数第二个: -2}}

  - role: amount percent
    read: number
    entity: percent
    cue: '%百趴'
    pattern: '百分之?(?P<number><number>)[%趴]?|(?P<number_2><number>)(?:%|趴|个百分点)'
    examples: {百分之三十: 30, 百分之百: 100, 5.5%: 5.5}
  - {role: amount percent, read: number, entity: percent, scale: 100, cue: 之 分, pattern: '(?P<of><small>)分之(?P<number><small>)', examples: {四分之三: 75}}
  - {role: amount percent, read: number, entity: percent, scale: 10, cue: 成 <numerals>, pattern: '(?P<number><small>)成(?P<tenths>半|<digit>(?![点下些]))?', examples: {七成: 70, 三成半: 35}}
  - role: amount temperature
    read: number
    entity: number
    cue: 度° <numerals>
    pattern: '(?:摄氏)?(?P<number><number>)(?:个?(?:摄氏)?度c?|°c?)(?P<tenths>半(?!个?小时)|[五5](?![\d十分秒号点]))?'
    examples: {二十六度五: 26.5, 二十三点五度: 23.5, 27°c: 27}
  - {role: amount temperature, read: number, entity: number, scale: -1, cue: 零, pattern: '零下(?P<number><number>)(?:摄氏)?度', examples: {零下十度: -10}}
  - {role: amount temperature, read: number, cue: 半 度, pattern: '(?P<tenths>半)度', examples: {半度: 0.5}}
  - {role: kelvin, read: number, entity: number, cue: k开 0123456789千, pattern: '(?P<number>\d{4,5}|<digit>千(?:<digit>百?)?)(?:k|开尔文|开)', examples: {4000k: 4000}}
  - {role: gear, read: number, entity: number, cue: 档挡格级 <numerals>, pattern: '第?(?P<number><small>)个?(?:级别|等级|档次|[档挡格级])', examples: {三档: 3}}
  - role: amount
    read: number
    entity: number
    cue: <numerals>
    pattern: '(?P<number><number>)'
    examples: {两千七: 2700, 一万零十二: 10012, 1千零20: 1020, 负六点六: -6.6, 2.3万: 23000, "5,236": 5236}

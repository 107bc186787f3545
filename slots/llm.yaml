lists:
  # Negations that forbid. The LLM may not touch what their clause names.
  prohibitions: 别 甭 勿 莫 不(要|用|必|许|准|得|可以|需要|想|该|应该|让) 无(需|须) 没必要 用不着 禁止 严禁 切勿 请勿 千万(别|不要|不能) 唔(好|使|要) 不可 暂不
  # A complaint, or leaving the means to the listener: with one of these, what sounds like other talk may ask for a change.
  wishes: >-
    想[想|个|点](办法|法子|辙) 看着(办|弄|来) 你(来安排|来定|决定) (布置|处理|解决|安排)[一]下 (弄|搞|调|整)(得|成) 该(关|开)的
    营造 (来|搞|弄)点(氛围|气氛) 省[点]电 (舒服|舒适|温馨|浪漫|柔和|凉快|暖和|亮堂|安静|干净)[一](点|些)
    我(要|想|准备|打算)[去](睡|午睡|休息|出门|看电影|看书) (派|找|挑|叫)[一](台|个机器人) (哪台|谁)(闲|空|有空|电)
    (太|好|很|真|挺|有点|有点儿|有些|这么)(冷|热|晒|闷|暗|亮|黑|吵|潮|脏|刺眼|晃眼) (冷|冻|热|晒|闷|吵|脏)(死|得) 得慌 刺眼 晃眼
  # Small talk with one of these may claim that something was done, and is not passed on.
  claims: 已 搞定 好了 妥了 完成 完毕 成功 马上 这就 正在 (帮|为|给|替)(你|您)(把|将|开|关|打|调|拉|设|安排|派|叫) (开|关|拉|调|锁|停|派)(上|开|掉|下|去|过去)了

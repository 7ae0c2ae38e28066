<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Recursion Lab</source>
        <translation>关于 Recursion Lab</translation>
    </message>
    <message>
        <source>Recursion Lab</source>
        <translation>Recursion Lab</translation>
    </message>
    <message>
        <source>Say what a function promises, trust that promise at each recursive call, and see how it is kept.</source>
        <translation>先说清函数的承诺，在每次递归调用时信任它，再看它如何兑现。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Qt is used under the LGPL, version 3. German, Spanish and Chinese are model-translated.</source>
        <translation>采用 MIT 许可证的自由软件。Qt 依 LGPL 第 3 版使用。德语、西班牙语和中文由模型翻译。</translation>
    </message>
</context>
<context>
    <name>ApplicationText</name>
    <message>
        <source>The window cannot open, because there is no display. Start it from a desktop, or use a command that needs none: see recursion-lab --help.</source>
        <translation>没有显示器，无法打开窗口。请从桌面启动，或使用不需要显示器的命令：见 recursion-lab --help。</translation>
    </message>
</context>
<context>
    <name>Backend</name>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
</context>
<context>
    <name>BeamerText</name>
    <message>
        <source>LaTeX cannot use this file name. Use only letters, digits, single spaces and _ . + ( ) -</source>
        <translation>LaTeX 无法使用这个文件名。请只用字母、数字、单个空格和 _ . + ( ) -</translation>
    </message>
    <message>
        <source>In the preamble:</source>
        <translation>在导言区：</translation>
    </message>
</context>
<context>
    <name>BrokenFractalSnapshot</name>
    <message>
        <source>The base case is switched off</source>
        <translation>基本情形已关闭</translation>
    </message>
    <message>
        <source>What will go wrong, and when? Step through it and see.</source>
        <translation>会出什么错？何时出错？单步执行看看。</translation>
    </message>
    <message>
        <source>Stopped at depth %1: no call will ever return</source>
        <translation>停在深度 %1：没有调用会返回</translation>
    </message>
    <message>
        <source>The width is down to %1, nothing is printed, and no right half has begun. With no base case, a real program goes on until its stack overflows.</source>
        <translation>宽度已降到 %1，却没有任何输出，右半段也从未开始。没有基本情形，真实的程序会一直运行到栈溢出。</translation>
    </message>
    <message>
        <source>Its width, %1, is narrow enough, but no line tests it.</source>
        <translation>它的宽度 %1 已经够窄，但没有哪一行检查它。</translation>
    </message>
</context>
<context>
    <name>BrokenTowerSnapshot</name>
    <message>
        <source>is asked for %1 discs, which makes no sense</source>
        <translation>被要求移动 %1 个圆盘，这没有意义</translation>
    </message>
    <message>
        <source>The base case is switched off</source>
        <translation>基本情形已关闭</translation>
    </message>
    <message>
        <source>Two arguments are swapped on line %1</source>
        <translation>第 %1 行有两个实参被对调</translation>
    </message>
    <message>
        <source>What will go wrong, and when? Step through it and see.</source>
        <translation>会出什么错？何时出错？单步执行看看。</translation>
    </message>
    <message>
        <source>n is %1, but no line tests it, so the calls go on.</source>
        <translation>n 是 %1，但没有哪一行检查它，所以调用还在继续。</translation>
    </message>
    <message>
        <source>This is the broken line. Is that really the call that is needed here?</source>
        <translation>这就是被改坏的一行。这里需要的真是这个调用吗？</translation>
    </message>
    <message>
        <source>Line %1 sent the smaller discs to dst, not to the spare peg, so now they are in the way.</source>
        <translation>第 %1 行把较小的圆盘送到了挡路的 dst，而不是备用柱。</translation>
    </message>
    <message>
        <source>Line %1 takes the smaller discs from src, but they are already on dst.</source>
        <translation>第 %1 行要从 src 取较小的圆盘，但那时它们已在 dst 上。</translation>
    </message>
    <message>
        <source>Stopped: disc %1 cannot go from %2 to %3</source>
        <translation>已停止：圆盘 %1 不能从 %2 移到 %3</translation>
    </message>
    <message>
        <source>No error this time</source>
        <translation>侥幸过关</translation>
    </message>
    <message>
        <source>A single disc never reaches the broken line. Try two.</source>
        <translation>只有一个圆盘时不会执行到改坏的那一行。试试两个。</translation>
    </message>
    <message>
        <source>Stopped at depth %1: no call will ever return</source>
        <translation>停在深度 %1：没有调用会返回</translation>
    </message>
    <message>
        <source>n has gone past 1 down to %1, and no disc has moved. With no base case, a real program goes on until its stack overflows.</source>
        <translation>n 已越过 1 降到 %1，却一个圆盘也没动。没有基本情形，真实的程序会一直运行到栈溢出。</translation>
    </message>
</context>
<context>
    <name>BuiltSubmission</name>
    <message>
        <source>It does not compile. %1</source>
        <translation>无法编译。%1</translation>
    </message>
    <message>
        <source>It crashed: %1</source>
        <translation>程序崩溃：%1</translation>
    </message>
    <message numerus="yes">
        <source>It was still running after %n second(s).</source>
        <translation>
            <numerusform>%n 秒后仍在运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>It used more memory than is allowed.</source>
        <translation>使用的内存超出了限制。</translation>
    </message>
    <message>
        <source>It started more processes than are allowed.</source>
        <translation>启动的进程数超出了限制。</translation>
    </message>
    <message>
        <source>It printed or wrote more than is allowed.</source>
        <translation>输出或写入的内容超出了限制。</translation>
    </message>
    <message>
        <source>it used memory that is not its own, or its recursion never ends.</source>
        <translation>它使用了不属于自己的内存，或者递归没有尽头。</translation>
    </message>
    <message>
        <source>it divided by zero.</source>
        <translation>除数为零。</translation>
    </message>
    <message>
        <source>it was ended by signal %1.</source>
        <translation>被信号 %1 终止。</translation>
    </message>
    <message>
        <source>The call %1 could not be made in it.</source>
        <translation>无法在其中调用 %1。</translation>
    </message>
</context>
<context>
    <name>CallQuestions</name>
    <message>
        <source>Depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>Line %1 of the call at depth %2</source>
        <translation>深度 %2 的调用的第 %1 行</translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation>%2 的第 %1 行</translation>
    </message>
    <message>
        <source>A return ends one call. Its caller is still on the stack, with work left to do.</source>
        <translation>一次返回只结束一个调用。调用者还在栈上，还有事要做。</translation>
    </message>
    <message>
        <source>The function does not start again. The caller goes on from where it waited.</source>
        <translation>不会回到开头。调用者从中断处继续工作。</translation>
    </message>
    <message>
        <source>Those are the values of the call that returned, and they are gone. The caller has kept its own.</source>
        <translation>那是已返回的调用的值，已经不存在了。调用者保留着自己的值。</translation>
    </message>
    <message>
        <source>How many calls will this take?</source>
        <translation>这需要多少次调用？</translation>
    </message>
    <message>
        <source>%1 has just begun. Count every call until it returns, this first one included.</source>
        <translation>%1 刚刚开始。数一数到它返回为止的所有调用，包括这第一次。</translation>
    </message>
    <message>
        <source>Count the call itself, plus the total for each call that it makes: 1 + %1.</source>
        <translation>这次调用本身，加上它的每个调用所需的次数：1 + %1。</translation>
    </message>
    <message>
        <source>That leaves out the call that has just begun.</source>
        <translation>这漏掉了刚开始的那次调用。</translation>
    </message>
    <message>
        <source>That counts only until the first base case. After it, the callers make more calls.</source>
        <translation>这只数到第一个基本情形。之后调用者会继续发出更多调用。</translation>
    </message>
    <message>
        <source>That is one call for each depth, but a call may make several.</source>
        <translation>这是每层只算一次，但一个调用可以发出多个调用。</translation>
    </message>
    <message>
        <source>That counts only its direct calls, but those calls make calls too.</source>
        <translation>这只数了它自己发出的调用，没数那些调用再发出的。</translation>
    </message>
    <message>
        <source>That counts each return as a call. A return starts nothing new.</source>
        <translation>这把每次返回也算作调用。返回不会开始新的调用。</translation>
    </message>
    <message>
        <source>That includes the calls that wait, which began before this one.</source>
        <translation>这算上了正在等待的调用，它们在这次调用之前就开始了。</translation>
    </message>
    <message>
        <source>How deep will the stack get?</source>
        <translation>栈会有多深？</translation>
    </message>
    <message>
        <source>%1 has just begun. Give the greatest depth before it returns; the first call is at depth 1.</source>
        <translation>%1 刚刚开始。给出它返回前的最大深度；第一次调用的深度是 1。</translation>
    </message>
    <message>
        <source>%1 began at depth %2, and its longest chain of calls adds %3.</source>
        <translation>%1 从深度 %2 开始，它最长的调用链再加 %3。</translation>
    </message>
    <message>
        <source>A call does not take its caller&apos;s place. It gets a frame of its own, on top.</source>
        <translation>调用不会取代调用者，它在栈顶有自己的栈帧。</translation>
    </message>
    <message>
        <source>That counts from depth 0, not from 1.</source>
        <translation>这把它的深度当成了 0，其实是 1。</translation>
    </message>
    <message>
        <source>That is one too few: a base case is a call too, with its own frame.</source>
        <translation>少了一层：基本情形也是调用，也有自己的栈帧。</translation>
    </message>
    <message>
        <source>That adds up all the calls, but they are not all active at once.</source>
        <translation>这把所有调用加在了一起，但它们并非同时处于活动状态。</translation>
    </message>
    <message>
        <source>A base case makes no further call, so nothing comes on top of it.</source>
        <translation>基本情形不再发出调用，所以它上面不会再有栈帧。</translation>
    </message>
    <message>
        <source>The arguments on line %1 are worked out from this call&apos;s own variables.</source>
        <translation>第 %1 行的实参由这次调用自己的变量算出。</translation>
    </message>
    <message>
        <source>Which call comes next?</source>
        <translation>下一个调用是哪个？</translation>
    </message>
    <message>
        <source>%1 has reached line %2.</source>
        <translation>%1 已执行到第 %2 行。</translation>
    </message>
    <message>
        <source>Which line starts next?</source>
        <translation>接下来开始哪一行？</translation>
    </message>
    <message>
        <source>%1 has just returned, and line %2 finishes.</source>
        <translation>%1 刚刚返回，第 %2 行随之执行完。</translation>
    </message>
    <message>
        <source>A return goes back to the line that made the call, here line %1. The caller finishes that line, and starts the next one with its own variables.</source>
        <translation>返回后回到发出调用的那一行，这里是第 %1 行。调用者执行完这一行，再带着自己的变量开始下一行。</translation>
    </message>
    <message>
        <source>None: the program ends</source>
        <translation>没有：程序结束</translation>
    </message>
    <message>
        <source>The whole run has more calls, because it includes calls such as %1.</source>
        <translation>整个运行的次数更多，因为还包括 %1 这样的调用。</translation>
    </message>
    <message>
        <source>That line ends this call too.</source>
        <translation>这一行也结束了这次调用。</translation>
    </message>
</context>
<context>
    <name>CallTree</name>
    <message numerus="yes">
        <source>%1 outer call(s)</source>
        <translation>
            <numerusform>%1 个外层调用</numerusform>
        </translation>
    </message>
    <message>
        <source>and %1 on other branches</source>
        <translation>其他分支上还有 %1</translation>
    </message>
    <message>
        <source>chain of %1</source>
        <translation>%1连成的链</translation>
    </message>
</context>
<context>
    <name>CapabilitiesText</name>
    <message>
        <source>Break it</source>
        <translation>改坏它</translation>
    </message>
    <message>
        <source>run a broken listing: %1</source>
        <translation>运行改坏的代码：%1</translation>
    </message>
</context>
<context>
    <name>ChangeCaptions</name>
    <message>
        <source>%1 is %2</source>
        <translation>%1 是 %2</translation>
    </message>
    <message>
        <source>Line %1 runs</source>
        <translation>执行第 %1 行</translation>
    </message>
    <message>
        <source>Look: %1</source>
        <translation>查看：%1</translation>
    </message>
    <message>
        <source>Test: %1</source>
        <translation>判断：%1</translation>
    </message>
    <message>
        <source>A value</source>
        <translation>某个值</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>%1 has returned.</source>
        <translation>%1 已返回。</translation>
    </message>
    <message>
        <source>%1 returned %2.</source>
        <translation>%1 返回了 %2。</translation>
    </message>
    <message>
        <source>%1 goes back to %2</source>
        <translation>%1 恢复为 %2</translation>
    </message>
    <message>
        <source>%1 undoes its own change.</source>
        <translation>%1 撤销了自己的修改。</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 变为 %2</translation>
    </message>
    <message>
        <source>%1 copies it from %2.</source>
        <translation>%1 从 %2 复制了它。</translation>
    </message>
    <message>
        <source>%1 and %2 swap</source>
        <translation>%1 与 %2 交换</translation>
    </message>
    <message numerus="yes">
        <source>%1 changes in %2 place(s)</source>
        <translation>
            <numerusform>%1 有 %2 处改变</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gains %2</source>
        <translation>%1 加入了 %2</translation>
    </message>
    <message>
        <source>%1 loses %2</source>
        <translation>%1 移除了 %2</translation>
    </message>
    <message>
        <source>Memory is freed</source>
        <translation>内存被释放</translation>
    </message>
    <message>
        <source>What %1 points to is freed</source>
        <translation>%1 指向的内存被释放</translation>
    </message>
    <message>
        <source>%1 is now %2</source>
        <translation>%1 现在是 %2</translation>
    </message>
</context>
<context>
    <name>CheckCommandText</name>
    <message>
        <source>Only a tower puzzle can be checked. Give hanoi or adjacent.</source>
        <translation>只能检查汉诺塔谜题。请指定 hanoi 或 adjacent。</translation>
    </message>
    <message>
        <source>Name the program to check with --source.</source>
        <translation>请用 --source 指定要检查的程序。</translation>
    </message>
</context>
<context>
    <name>CommandsText</name>
    <message>
        <source>%1 (default %2)</source>
        <translation>%1（默认 %2）</translation>
    </message>
    <message>
        <source>open the window on a lesson</source>
        <translation>在窗口中打开课程</translation>
    </message>
    <message>
        <source>print the lesson&apos;s output</source>
        <translation>打印课程的输出</translation>
    </message>
    <message>
        <source>total calls, moves, depth and steps</source>
        <translation>调用、移动、深度和步数的总计</translation>
    </message>
    <message>
        <source>counters, stack and stage at a position</source>
        <translation>某个位置的计数器、栈和舞台</translation>
    </message>
    <message>
        <source>fewest moves for each N, or for standard input</source>
        <translation>每个 N 或标准输入对应的最少移动次数</translation>
    </message>
    <message>
        <source>questions to print, with answers</source>
        <translation>可打印的题目及答案</translation>
    </message>
    <message>
        <source>run a student&apos;s solution, and judge its moves</source>
        <translation>运行学生的解答并评判其移动</translation>
    </message>
    <message>
        <source>Recursion Lab: step through recursion, forwards and back.</source>
        <translation>Recursion Lab：单步观察递归，可进可退。</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>POS is start, end, step:K, call:K (call K has just begun), return:K (it has just returned),
move:K (move K has just been made) or output:K (line K has just been printed).</source>
        <translation>POS 为 start、end、step:K、call:K（第 K 次调用刚开始）、return:K（它刚返回）、
move:K（刚完成第 K 次移动）或 output:K（刚输出第 K 行）。</translation>
    </message>
    <message>
        <source>LESSON %1: %2</source>
        <translation>LESSON %1：%2</translation>
    </message>
    <message>
        <source>Options of %1:</source>
        <translation>%1 的选项：</translation>
    </message>
    <message>
        <source>Exit status: 0 success, 1 failure while working, 2 wrong arguments or input.</source>
        <translation>退出状态：0 成功，1 运行中失败，2 用法错误或输入被拒绝。</translation>
    </message>
    <message>
        <source>pictures, slides, a film or a web page of a run</source>
        <translation>一次运行的图片、幻灯片、影片或网页</translation>
    </message>
    <message>
        <source>a lecture file&apos;s stops as a PDF, a web page or slides</source>
        <translation>将讲义文件的站点导出为 PDF、网页或幻灯片</translation>
    </message>
    <message>
        <source>print the lesson&apos;s code as a whole program</source>
        <translation>把本课代码输出为完整程序</translation>
    </message>
    <message>
        <source>open the window; FILE is a lecture, a maze or a program&apos;s source</source>
        <translation>打开窗口；FILE 是讲义、迷宫或程序源文件</translation>
    </message>
    <message>
        <source>Every command takes:</source>
        <translation>每个命令都接受：</translation>
    </message>
    <message>
        <source>judge a whole class, from a folder or a zip</source>
        <translation>从文件夹或 zip 批改全班作业</translation>
    </message>
    <message>
        <source>print a program&apos;s run as text for --trace</source>
        <translation>把程序的运行输出为供 --trace 使用的文本</translation>
    </message>
</context>
<context>
    <name>ComparisonControls</name>
    <message>
        <source>Step together by</source>
        <translation>同步单位</translation>
    </message>
    <message>
        <source>call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增长</translation>
    </message>
    <message>
        <source>Show or hide the growth of both</source>
        <translation>显示或隐藏两者的增长</translation>
    </message>
    <message>
        <source>To the first &amp;difference</source>
        <translation>到第一处不同(&amp;D)</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>第一处不同</translation>
    </message>
    <message>
        <source>Go to where the calls, the moves or the output first differ</source>
        <translation>转到调用、移动或输出第一次不同的地方</translation>
    </message>
</context>
<context>
    <name>ComparisonLesson</name>
    <message>
        <source>Side by side</source>
        <translation>并排比较</translation>
    </message>
    <message>
        <source>Two runs that step together</source>
        <translation>同步前进的两次运行</translation>
    </message>
    <message>
        <source>Step together by</source>
        <translation>同步单位</translation>
    </message>
    <message>
        <source>%1 has made no call or move, so there is nothing to compare. Run it first.</source>
        <translation>%1 没有调用或移动，无法比较。请先运行。</translation>
    </message>
    <message>
        <source>%1 makes no moves. Step together by call.</source>
        <translation>%1 没有移动。请按调用同步。</translation>
    </message>
</context>
<context>
    <name>ComparisonRun</name>
    <message>
        <source>it has finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>%1 at depth %2</source>
        <translation>%1，深度 %2</translation>
    </message>
    <message>
        <source>Move %1 is the first that differs. Left: %2. Right: %3.</source>
        <translation>第 %1 次移动首先不同。左：%2。右：%3。</translation>
    </message>
    <message>
        <source>Call %1 is the first that differs. Left: %2. Right: %3.</source>
        <translation>第 %1 次调用首先不同。左：%2。右：%3。</translation>
    </message>
    <message>
        <source>no such line</source>
        <translation>没有这一行</translation>
    </message>
    <message>
        <source>Line %1 of the output is the first that differs. Left: %2. Right: %3.</source>
        <translation>输出的第 %1 行首先不同。左：%2。右：%3。</translation>
    </message>
    <message>
        <source>They do not differ in their first %1 steps. No more were compared.</source>
        <translation>前 %1 步没有不同，之后的未作比较。</translation>
    </message>
    <message>
        <source>No difference was found in their moves.</source>
        <translation>两者的移动没有发现不同。</translation>
    </message>
    <message>
        <source>They make the same calls and print the same.</source>
        <translation>两者的调用和输出都相同。</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺少</translation>
    </message>
    <message>
        <source>%1 has no growth of this kind measured.</source>
        <translation>%1 没有测量过这类增长。</translation>
    </message>
</context>
<context>
    <name>ComparisonSnapshot</name>
    <message>
        <source>Each makes %1 in all.</source>
        <translation>两者各有 %1。</translation>
    </message>
    <message>
        <source>They step together, move by move.</source>
        <translation>两者按移动同步前进。</translation>
    </message>
    <message>
        <source>They step together, call by call.</source>
        <translation>两者按调用同步前进。</translation>
    </message>
    <message>
        <source>Both have made move %1</source>
        <translation>两者都完成了第 %1 次移动</translation>
    </message>
    <message>
        <source>Both stand at call %1</source>
        <translation>两者都在第 %1 次调用</translation>
    </message>
    <message>
        <source>%1 beside %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>Both have finished</source>
        <translation>两者都已结束</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1：%2。%3</translation>
    </message>
    <message>
        <source>In all, %1 makes %2 fewer.</source>
        <translation>%1 总共少 %2。</translation>
    </message>
    <message>
        <source>Only %1 goes on</source>
        <translation>只有 %1 还在继续</translation>
    </message>
</context>
<context>
    <name>ComparisonStage</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>次移动</translation>
    </message>
    <message>
        <source>calls, without main</source>
        <translation>次调用，不含 main</translation>
    </message>
    <message>
        <source>calls</source>
        <translation>次调用</translation>
    </message>
</context>
<context>
    <name>CompilerErrorsText</name>
    <message>
        <source>%1 is needed, but none of these files defines it. If another file does, add that file.</source>
        <translation>需要 %1，但这些文件都没有定义它。如果在别的文件里，请一并给出。</translation>
    </message>
    <message>
        <source>%1 is defined more than once.</source>
        <translation>%1 被重复定义。</translation>
    </message>
    <message>
        <source>The compiler gave no reason.</source>
        <translation>编译器没有给出原因。</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>The output could not be written (%1). Send it somewhere else.</source>
        <translation>无法写入输出（%1）。请输出到别处。</translation>
    </message>
</context>
<context>
    <name>CountText</name>
    <message numerus="yes">
        <source>%1 call(s)</source>
        <translation>
            <numerusform>%1 次调用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 次移动</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CppBackend</name>
    <message>
        <source>Not standard C or C++, so other compilers may refuse it: %1.</source>
        <translation>以下不是标准 C 或 C++，其他编译器可能不接受：%1。</translation>
    </message>
</context>
<context>
    <name>CppBuilder</name>
    <message>
        <source>The program compiles, but not together with the recorder: %1</source>
        <translation>程序本身能编译，但无法与记录器一起编译：%1</translation>
    </message>
    <message>
        <source>Compiling took longer than the limit of %1 seconds.</source>
        <translation>编译超过了 %1 秒的时限。</translation>
    </message>
    <message>
        <source>libclang is installed, but its own headers, such as stddef.h, are missing.</source>
        <translation>libclang 已安装，但缺少它自带的头文件，如 stddef.h。</translation>
    </message>
</context>
<context>
    <name>DataLayoutText</name>
    <message>
        <source>No variable holds data at this step.</source>
        <translation>这一步还没有变量持有数据。</translation>
    </message>
</context>
<context>
    <name>DataQuestionText</name>
    <message>
        <source>In the end, all that this call changes is as it was.</source>
        <translation>最终，这次调用改动的内容都恢复了原样。</translation>
    </message>
    <message>
        <source>Trust its own calls to do their part, and then follow the rest of its lines.</source>
        <translation>相信它发出的调用会完成各自的部分，然后执行它余下的各行。</translation>
    </message>
    <message>
        <source>That is what it holds now. The call works on this very data, not on a copy.</source>
        <translation>那是它现在的内容。这次调用处理的正是这些数据，而不是副本。</translation>
    </message>
    <message>
        <source>It holds that on the way, but the call is not over then.</source>
        <translation>中途确实如此，但那时调用还没有结束。</translation>
    </message>
    <message>
        <source>That is the end of the whole recursion. This call has only a part of the job.</source>
        <translation>那是整个递归结束时的样子。这次调用只负责一部分工作。</translation>
    </message>
    <message>
        <source>What will %1 hold when this call returns?</source>
        <translation>这次调用返回时，%1 的内容是什么？</translation>
    </message>
    <message>
        <source>%1 has just begun.</source>
        <translation>%1 刚刚开始。</translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation>%1 的内容是 %2</translation>
    </message>
    <message>
        <source>%1 has returned.</source>
        <translation>%1 已返回。</translation>
    </message>
</context>
<context>
    <name>DataWords</name>
    <message>
        <source>not set</source>
        <translation>未赋值</translation>
    </message>
    <message>
        <source>Row %1 of %2</source>
        <translation>%2 的第 %1 行</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>空</translation>
    </message>
    <message>
        <source>%1 holds, from index %2: %3.</source>
        <translation>%1 从下标 %2 起的内容：%3。</translation>
    </message>
    <message>
        <source>%1 holds: %2.</source>
        <translation>%1 的内容：%2。</translation>
    </message>
    <message>
        <source>%1 has an empty range.</source>
        <translation>%1 的范围为空。</translation>
    </message>
    <message>
        <source>%1 works on %2 to %3.</source>
        <translation>%1 处理 %2 到 %3。</translation>
    </message>
    <message>
        <source>%1 points at index %2.</source>
        <translation>%1 指向下标 %2。</translation>
    </message>
    <message>
        <source>The call is at row %1, column %2.</source>
        <translation>调用位于第 %1 行第 %2 列。</translation>
    </message>
    <message>
        <source>%1 points at node %2.</source>
        <translation>%1 指向节点 %2。</translation>
    </message>
    <message>
        <source>Node %1 leads to %2.</source>
        <translation>节点 %1 通向 %2。</translation>
    </message>
    <message>
        <source>There is no data to show.</source>
        <translation>没有可显示的数据。</translation>
    </message>
</context>
<context>
    <name>Destination</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 is not part of this series, and is left as it is.</source>
        <translation>%1 不属于这个系列，保持原样。</translation>
    </message>
    <message>
        <source>The folder %1 does not exist. Create it, or choose another.</source>
        <translation>文件夹 %1 不存在。请先创建，或另选一个。</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file. Choose another name.</source>
        <translation>%1 不是普通文件。请换个名字。</translation>
    </message>
    <message>
        <source>%1 exists, and is left as it is. Choose another name, or replace it with --force.</source>
        <translation>%1 已存在，保持不变。请换个名字，或用 --force 替换。</translation>
    </message>
    <message>
        <source>%1 could not be written (%2), and nothing was changed. Check the folder and its free space.</source>
        <translation>无法写入 %1（%2），未作任何更改。请检查文件夹及其剩余空间。</translation>
    </message>
    <message>
        <source>another file has taken that name</source>
        <translation>另一个文件占用了这个名字</translation>
    </message>
    <message>
        <source>another program has %1 open, so close it there first</source>
        <translation>另一个程序正打开着 %1，请先在那里关闭它</translation>
    </message>
</context>
<context>
    <name>DetailChoicesText</name>
    <message>
        <source>to depth %1</source>
        <translation>到深度 %1</translation>
    </message>
    <message>
        <source>all calls</source>
        <translation>全部</translation>
    </message>
</context>
<context>
    <name>DialogsText</name>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Replace?</source>
        <translation>替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Save them first?</source>
        <translation>要先保存吗？</translation>
    </message>
    <message>
        <source>The changes to %1 are not saved. Save them first?</source>
        <translation>对 %1 的更改尚未保存。要先保存吗？</translation>
    </message>
    <message>
        <source>Recursion Lab crashed or was shut down before your changes to %1 were saved. They have been recovered.</source>
        <translation>对 %1 的更改保存之前，Recursion Lab 崩溃或被关闭了。这些更改已恢复。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>%1 could not be saved (%2). Try another folder.</source>
        <translation>无法保存 %1（%2）。请试试其他文件夹。</translation>
    </message>
</context>
<context>
    <name>EditedFile</name>
    <message>
        <source>Line %1 of %2 has a character that the file&apos;s encoding, %3, does not have. Replace it.</source>
        <translation>%2 的第 %1 行有一个字符不在文件的编码 %3 中。请替换它。</translation>
    </message>
    <message>
        <source>%1 could not be saved (%2). Try another folder.</source>
        <translation>无法保存 %1（%2）。请试试其他文件夹。</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>Which file</source>
        <translation>哪个文件</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Back to the steps. Your text is kept (Esc)</source>
        <translation>回到单步执行。你的文本会保留 (Esc)</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
</context>
<context>
    <name>EndingCaptions</name>
    <message>
        <source>It used memory that is not its own: a bad pointer or index, or a full stack.</source>
        <translation>它使用了不属于自己的内存：指针或下标有误，或者栈已满。</translation>
    </message>
    <message>
        <source>It divided by zero, or its division overflowed.</source>
        <translation>它除以了零，或除法溢出。</translation>
    </message>
    <message>
        <source>It called abort.</source>
        <translation>它调用了 abort。</translation>
    </message>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>它被信号 %1 终止。</translation>
    </message>
    <message>
        <source>Stopped: it ran out of memory</source>
        <translation>已停止：内存耗尽</translation>
    </message>
    <message>
        <source>The limit is %1 MiB.</source>
        <translation>上限是 %1 MiB。</translation>
    </message>
    <message>
        <source>Stopped: it printed too much</source>
        <translation>已停止：输出过多</translation>
    </message>
    <message>
        <source>The limit is %1 MiB, also for each file.</source>
        <translation>上限是 %1 MiB，单个文件也是如此。</translation>
    </message>
    <message>
        <source>Stopped: it took too long</source>
        <translation>已停止：时间已到</translation>
    </message>
    <message>
        <source>It may be waiting for an answer to a question that the maze does not know.</source>
        <translation>它可能在等一个迷宫不认识的问题的答案。</translation>
    </message>
    <message>
        <source>Stopped: the explorer cannot go on</source>
        <translation>已停止：探险者无法继续</translation>
    </message>
    <message>
        <source>Stopped: too many steps to record</source>
        <translation>已停止：步数太多，无法记录</translation>
    </message>
    <message>
        <source>It was at line %1 of %2.</source>
        <translation>当时在 %2 的第 %1 行。</translation>
    </message>
    <message>
        <source>The program crashed</source>
        <translation>程序崩溃了</translation>
    </message>
    <message>
        <source>Crashed at line %1 of %2</source>
        <translation>在 %2 的第 %1 行崩溃</translation>
    </message>
    <message>
        <source>The program has ended</source>
        <translation>程序已结束</translation>
    </message>
    <message>
        <source>The program has ended, with status %1</source>
        <translation>程序已结束，状态为 %1</translation>
    </message>
    <message>
        <source>Move %1 was not allowed. %2</source>
        <translation>第 %1 次移动不合规则。%2</translation>
    </message>
    <message>
        <source>Its moves are all allowed, but not all the discs are on C.</source>
        <translation>所有移动都合规则，但圆盘没有全部到 C。</translation>
    </message>
    <message>
        <source>It solved the puzzle in %1. The minimum is %2.</source>
        <translation>它用 %1解开了谜题。最少是 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of them had the arguments of an earlier call.</source>
        <translation>
            <numerusform>其中 %1 次的实参与之前的调用相同。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its last message was: %1</source>
        <translation>它最后的消息是：%1</translation>
    </message>
    <message>
        <source>%1 stays at %2.</source>
        <translation>%1 一直是 %2。</translation>
    </message>
    <message>
        <source>%1 grows by %2 each time.</source>
        <translation>%1 每次增加 %2。</translation>
    </message>
    <message>
        <source>%1 falls by %2 each time.</source>
        <translation>%1 每次减少 %2。</translation>
    </message>
    <message>
        <source>%1 keeps growing.</source>
        <translation>%1 不断增大。</translation>
    </message>
    <message>
        <source>%1 keeps falling.</source>
        <translation>%1 不断减小。</translation>
    </message>
    <message>
        <source>Stopped at depth %1: the recursion is too deep</source>
        <translation>停在深度 %1：递归太深</translation>
    </message>
    <message>
        <source>Stopped: it started too many processes</source>
        <translation>已停止：启动的进程太多</translation>
    </message>
    <message>
        <source>The limit is %1 at once.</source>
        <translation>上限是同时 %1 个。</translation>
    </message>
    <message>
        <source>The limit is %1 steps or %2 MiB.</source>
        <translation>上限是 %1 步或 %2 MiB。</translation>
    </message>
    <message>
        <source>%1 does reach its base cases, but has too much work for this input. Try a smaller one.</source>
        <translation>%1 能到达基本情形，但这个输入的工作量太大。请换较小的输入。</translation>
    </message>
    <message>
        <source>Try a smaller input, or look for an endless loop.</source>
        <translation>请换较小的输入，或查找死循环。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of them used a remembered result.</source>
        <translation>
            <numerusform>其中 %1 次使用了记住的结果。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>calls of a function</comment>
        <translation>%2 %1 次</translation>
    </message>
    <message>
        <source>%1 of other functions</source>
        <translation>其他函数 %1 次</translation>
    </message>
    <message>
        <source>It made %1.</source>
        <translation>共 %1。</translation>
    </message>
    <message>
        <source>It made %1: %2.</source>
        <translation>共 %1：%2。</translation>
    </message>
    <message>
        <source>%1 keeps calling itself: %2, … %3. %4 Either it never reaches a base case, or the input is too large.</source>
        <translation>%1 不断调用自己：%2，… %3。%4 要么它错过了基本情形，要么输入太大。</translation>
    </message>
    <message>
        <source>%1 at depth %2: the recursion is too deep</source>
        <translation>深度 %2 处出现 %1：递归太深</translation>
    </message>
    <message>
        <source>%1 at line %2</source>
        <translation>第 %2 行出现 %1</translation>
    </message>
    <message>
        <source>%1 at line %2 of %3</source>
        <translation>%3 的第 %2 行出现 %1</translation>
    </message>
    <message>
        <source>Nothing catches it, so the program ends with %1</source>
        <translation>没有代码捕获它，程序因此结束：%1</translation>
    </message>
</context>
<context>
    <name>ExampleArgument</name>
    <message>
        <source>%1 is not allowed. Give %2.</source>
        <translation>不允许 %1。请输入%2。</translation>
    </message>
    <message>
        <source>%1 to %2 letters from a to z</source>
        <translation> %1 到 %2 个 a 至 z 的字母</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation> %1 到 %2 的整数</translation>
    </message>
    <message>
        <source>%1 whole numbers, each from %2 to %3</source>
        <translation> %1 个整数，每个从 %2 到 %3</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>%1 cannot be opened, or is larger than %2 MiB.</source>
        <translation>无法打开 %1，或者它大于 %2 MiB。</translation>
    </message>
    <message>
        <source>%1 has no %2 beside it, with the output that is expected.</source>
        <translation>%1 旁边缺少写有预期输出的 %2。</translation>
    </message>
    <message>
        <source>Name a folder that has NAME.in and NAME.out for each case.</source>
        <translation>请指定一个文件夹，每个用例各有 NAME.in 和 NAME.out。</translation>
    </message>
    <message>
        <source>One input fits only one number of discs. Give that number with --discs.</source>
        <translation>一份输入只对应一种圆盘数。请用 --discs 指定。</translation>
    </message>
    <message>
        <source>the program to judge; repeatable</source>
        <translation>要评判的程序；可重复</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>圆盘数</translation>
    </message>
    <message>
        <source>the program gets it as input or as an argument, unless --input is given</source>
        <translation>除非指定 --input，程序通过输入或参数得到它</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>for mark output: has NAME.in and NAME.out for each case</source>
        <translation>用于 mark output：每个用例各有 NAME.in 和 NAME.out</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>B, C or any</source>
        <translation>B、C 或 any</translation>
    </message>
    <message>
        <source>fail a program in which no function calls itself</source>
        <translation>没有函数调用自身的程序判为不通过</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>how a move is worded, such as &apos;{disc}: {from} -&gt; {to}&apos;</source>
        <translation>移动的写法，例如 &apos;{disc}: {from} -&gt; {to}&apos;</translation>
    </message>
    <message>
        <source>Pegs</source>
        <translation>柱子</translation>
    </message>
    <message>
        <source>the names of the start, the spare and the goal</source>
        <translation>起点、辅助柱和目标的名称</translation>
    </message>
    <message>
        <source>run the programs with your own permissions</source>
        <translation>以你自己的权限运行程序</translation>
    </message>
    <message>
        <source>This option does not apply to this kind of exercise.</source>
        <translation>此选项不适用于这类练习。</translation>
    </message>
    <message>
        <source>Nothing was run. With --no-isolation, the programs run with your own permissions.</source>
        <translation>未运行任何程序。加上 --no-isolation 后，程序将以你自己的权限运行。</translation>
    </message>
    <message>
        <source>Write {discs} in the call where the number of discs belongs.</source>
        <translation>请在调用中圆盘数的位置写上 {discs}。</translation>
    </message>
</context>
<context>
    <name>ExportCommandText</name>
    <message>
        <source>Exporting… %1%</source>
        <translation>正在导出… %1%</translation>
    </message>
    <message>
        <source>The export was interrupted, and nothing was changed.</source>
        <translation>导出被中断，未作任何更改。</translation>
    </message>
    <message>
        <source>Name a lecture file right after the command.</source>
        <translation>请紧接命令写出讲义文件。</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG pictures</source>
        <translation>SVG 图片</translation>
    </message>
    <message>
        <source>PDF, a page a step</source>
        <translation>PDF，每步一页</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4 视频</translation>
    </message>
    <message>
        <source>The output as text</source>
        <translation>输出文本</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>A range of steps</source>
        <translation>一段步骤</translation>
    </message>
    <message>
        <source>This step only</source>
        <translation>仅此一步</translation>
    </message>
    <message>
        <source>The whole call tree</source>
        <translation>整棵调用树</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>A number, or start, end, move:K, call:K or step:K</source>
        <translation>数字，或 start、end、move:K、call:K、step:K</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>The step that the window shows</source>
        <translation>窗口正显示的一步</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Step by</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>细节</translation>
    </message>
    <message>
        <source>Panes</source>
        <translation>窗格</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>舞台</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>栈</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增长</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>1280x720 (slide, 16:9)</source>
        <translation>1280x720（幻灯片，16:9）</translation>
    </message>
    <message>
        <source>1920x1080 (Full HD)</source>
        <translation>1920x1080（全高清）</translation>
    </message>
    <message>
        <source>3840x2160 (4K)</source>
        <translation>3840x2160（4K）</translation>
    </message>
    <message>
        <source>1024x768 (slide, 4:3)</source>
        <translation>1024x768（幻灯片，4:3）</translation>
    </message>
    <message>
        <source>854x480 (web page)</source>
        <translation>854x480（网页）</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>high contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>说明文字</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>节奏</translation>
    </message>
    <message>
        <source>seconds a step</source>
        <translation>秒每步</translation>
    </message>
    <message>
        <source>seconds in all</source>
        <translation>秒（总时长）</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Frame to preview</source>
        <translation>要预览的帧</translation>
    </message>
    <message>
        <source>Begin here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>Start the range at this picture</source>
        <translation>范围从当前画面开始</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>到这里结束</translation>
    </message>
    <message>
        <source>End the range at this picture</source>
        <translation>范围到当前画面结束</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>For LaTeX Beamer</source>
        <translation>用于 LaTeX Beamer</translation>
    </message>
    <message>
        <source>Copy lines</source>
        <translation>复制这些行</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Web page that steps by itself</source>
        <translation>可单步操作的网页</translation>
    </message>
    <message>
        <source>PowerPoint slides</source>
        <translation>PowerPoint 幻灯片</translation>
    </message>
    <message>
        <source>Zoomed</source>
        <translation>保持缩放</translation>
    </message>
    <message>
        <source>Show the stage as it is zoomed in the window</source>
        <translation>按窗口中的缩放显示舞台</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>How many of Predict&apos;s questions the page asks</source>
        <translation>网页提出多少道预测题</translation>
    </message>
</context>
<context>
    <name>ExportRequest</name>
    <message>
        <source>Name the file to write, ending in one of: %1.</source>
        <translation>请指定要写入的文件，扩展名为以下之一：%1。</translation>
    </message>
    <message>
        <source>%1 is not a file type that can be written. Use one of these endings: %2.</source>
        <translation>无法写入 %1 这类文件。扩展名应为以下之一：%2。</translation>
    </message>
    <message>
        <source>%1 is not allowed. Give a size such as 1280x720, with sides from %2 to %3 pixels.</source>
        <translation>不允许 %1。请给出形如 1280x720 的尺寸，边长为 %2 至 %3 像素。</translation>
    </message>
    <message>
        <source>There is no pane %1. Choose among: %2.</source>
        <translation>没有窗格 %1。可选：%2。</translation>
    </message>
    <message>
        <source>Choose at least one of: %1.</source>
        <translation>请至少选择一项：%1。</translation>
    </message>
    <message>
        <source>a number of seconds from 0.001 to 600</source>
        <translation>0.001 至 600 的秒数</translation>
    </message>
    <message>
        <source>a number of seconds from 0.1 to 20,000</source>
        <translation>0.1 至 20,000 的秒数</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>At</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>one picture, written to FILE itself</source>
        <translation>一张图片，直接写入 FILE</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>the first picture</source>
        <translation>第一张图片</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>the end of the range</source>
        <translation>范围的终点</translation>
    </message>
    <message>
        <source>Step by</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>move, call or line</source>
        <translation>move、call 或 line</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>细节</translation>
    </message>
    <message>
        <source>show each deeper call as one step</source>
        <translation>把更深的每个调用显示为一步</translation>
    </message>
    <message>
        <source>Whole call tree</source>
        <translation>整棵调用树</translation>
    </message>
    <message>
        <source>the call tree as one figure</source>
        <translation>把调用树画成一张图</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>in pixels</source>
        <translation>以像素计</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>light, dark or contrast</source>
        <translation>light、dark 或 contrast</translation>
    </message>
    <message>
        <source>Panes</source>
        <translation>窗格</translation>
    </message>
    <message>
        <source>of stage, code, stack, tree, counters, output, growth</source>
        <translation>可选 stage、code、stack、tree、counters、output、growth</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>说明文字</translation>
    </message>
    <message>
        <source>leave the captions out</source>
        <translation>不含说明文字</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>节奏</translation>
    </message>
    <message>
        <source>GIF and MP4: the whole film&apos;s length</source>
        <translation>GIF 和 MP4：整部影片的时长</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>GIF and MP4</source>
        <translation>GIF 和 MP4</translation>
    </message>
    <message>
        <source>replace what exists</source>
        <translation>替换已有文件</translation>
    </message>
    <message>
        <source>An MP4 cannot be transparent. Choose another format.</source>
        <translation>MP4 不能透明。请选择其他格式。</translation>
    </message>
    <message>
        <source>A text file holds the output of a range, not a picture. Choose another format.</source>
        <translation>文本文件保存的是一段范围的输出，不是图片。请选择其他格式。</translation>
    </message>
    <message>
        <source>%1 is not allowed. Give two numbers from 0 to 1, such as 0.5,0.25.</source>
        <translation>不允许使用 %1。请给出两个 0 到 1 之间的数，例如 0.5,0.25。</translation>
    </message>
    <message>
        <source>a number that is at least 1</source>
        <translation>不小于 1 的数</translation>
    </message>
    <message>
        <source>This option is only for a web page. Name a file that ends in .html.</source>
        <translation>此选项仅用于网页。请指定以 .html 结尾的文件。</translation>
    </message>
    <message>
        <source>or -o; ends in .png, .svg, .pdf, .gif, .mp4, .html, .pptx, or .txt for the output</source>
        <translation>或 -o；以 .png、.svg、.pdf、.gif、.mp4、.html、.pptx 结尾，文本输出用 .txt</translation>
    </message>
    <message>
        <source>no background; not for MP4 or HTML</source>
        <translation>无背景；不适用于 MP4 或 HTML</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>the middle of the zoomed view; 0,0 is the top left</source>
        <translation>放大视图的中心；0,0 为左上角</translation>
    </message>
    <message>
        <source>keep a close view on the current call</source>
        <translation>近距离跟随当前调用</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>HTML: adds up to N of Predict&apos;s questions</source>
        <translation>HTML：最多加入 N 道预测题</translation>
    </message>
    <message>
        <source>GIF and MP4; by default, long enough to read the captions</source>
        <translation>GIF 和 MP4；默认留出阅读说明的时间</translation>
    </message>
    <message>
        <source>or -o; ends in .pdf, .html or .pptx</source>
        <translation>或 -o；以 .pdf、.html 或 .pptx 结尾</translation>
    </message>
    <message>
        <source>HTML: shows the notes too</source>
        <translation>HTML：同时显示备注</translation>
    </message>
    <message>
        <source>A web page cannot have this option. Choose another format.</source>
        <translation>网页不支持此选项。请选择其他格式。</translation>
    </message>
    <message>
        <source>Name the file to write, ending in .pdf, .html or .pptx.</source>
        <translation>请指定要写入的文件，以 .pdf、.html 或 .pptx 结尾。</translation>
    </message>
    <message>
        <source>enlarges a large maze or a fractal line</source>
        <translation>放大大型迷宫或分形线</translation>
    </message>
    <message>
        <source>A whole tree shows one run. Export each of the two by itself.</source>
        <translation>完整的调用树只显示一次运行。请分别导出。</translation>
    </message>
</context>
<context>
    <name>FaultCaptionText</name>
    <message>
        <source>the array</source>
        <translation>该数组</translation>
    </message>
    <message>
        <source>The index is %1, but %2 has no items.</source>
        <translation>下标是 %1，但 %2 没有元素。</translation>
    </message>
    <message>
        <source>The index is %1, but those of %2 go from 0 to %3.</source>
        <translation>下标是 %1，但 %2 的下标范围是 0 到 %3。</translation>
    </message>
    <message>
        <source>A write outside an array, at line %1</source>
        <translation>第 %1 行写入越界</translation>
    </message>
    <message>
        <source>A read outside an array, at line %1</source>
        <translation>第 %1 行读取越界</translation>
    </message>
    <message>
        <source>A write to freed memory, at line %1</source>
        <translation>第 %1 行写入了已释放的内存</translation>
    </message>
    <message>
        <source>A read of freed memory, at line %1</source>
        <translation>第 %1 行读取了已释放的内存</translation>
    </message>
    <message>
        <source>It was freed at line %1.</source>
        <translation>它已在第 %1 行被释放。</translation>
    </message>
    <message>
        <source>%1 is read before it has a value, at line %2</source>
        <translation>第 %2 行读取了尚未赋值的 %1</translation>
    </message>
    <message>
        <source>A variable</source>
        <translation>某个变量</translation>
    </message>
    <message>
        <source>It counts as zero here, but in another build it may hold anything.</source>
        <translation>在这里它被当作零，但换一种方式编译时它可能是任意值。</translation>
    </message>
    <message>
        <source>Too little memory was allocated for what line %1 uses</source>
        <translation>为第 %1 行所用的数据分配的内存太少</translation>
    </message>
    <message numerus="yes">
        <source>It has only %1 byte(s). Check the size that malloc is given.</source>
        <translation>
            <numerusform>它只有 %1 个字节。请检查传给 malloc 的大小。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>Fields in { } are expected, among: %1.</source>
        <translation>应为 { } 中的字段，可用：%1。</translation>
    </message>
    <message>
        <source>%1 is not known. Give one of: %2.</source>
        <translation>无法识别 %1。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>%1 must be a text in quotation marks.</source>
        <translation>%1 必须是带引号的文本。</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 必须是 true 或 false。</translation>
    </message>
    <message>
        <source>%1 must be a list in [ ].</source>
        <translation>%1 必须是 [ ] 中的列表。</translation>
    </message>
</context>
<context>
    <name>FigureSpritesText</name>
    <message>
        <source>hit</source>
        <comment>a memo has the result</comment>
        <translation>命中</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Recent lectures</source>
        <translation>最近的讲义(&amp;R)</translation>
    </message>
    <message>
        <source>Ne&amp;w lecture</source>
        <translation>新建讲义(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save the lecture</source>
        <translation>保存讲义(&amp;S)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save the lecture &amp;as…</source>
        <translation>讲义另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save a copy without &amp;notes…</source>
        <translation>保存不含备注的副本(&amp;N)…</translation>
    </message>
    <message>
        <source>Export the stops as a P&amp;DF…</source>
        <translation>将站点导出为 PDF(&amp;D)…</translation>
    </message>
    <message>
        <source>Close the &amp;lecture</source>
        <translation>关闭讲义(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Pictures, a PDF or a film for slides and handouts</source>
        <translation>用于幻灯片和讲义的图片、PDF 或影片</translation>
    </message>
    <message>
        <source>Save p&amp;icture…</source>
        <translation>保存图片(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Copy picture</source>
        <translation>复制图片(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Export the stops as a we&amp;b page…</source>
        <translation>将站点导出为网页(&amp;B)…</translation>
    </message>
    <message>
        <source>Export the stops &amp;for PowerPoint…</source>
        <translation>将站点导出为 PowerPoint(&amp;F)…</translation>
    </message>
    <message>
        <source>New pro&amp;gram</source>
        <translation>新建程序(&amp;G)</translation>
    </message>
    <message>
        <source>Save the progra&amp;m</source>
        <translation>保存程序(&amp;M)</translation>
    </message>
    <message>
        <source>Save the program as…</source>
        <translation>程序另存为…</translation>
    </message>
    <message>
        <source>&amp;Paste a maze or a program</source>
        <translation>粘贴迷宫或程序(&amp;P)</translation>
    </message>
    <message>
        <source>Mar&amp;k a class…</source>
        <translation>批改全班作业(&amp;K)…</translation>
    </message>
</context>
<context>
    <name>FileSystemText</name>
    <message>
        <source>another program has it open, so close it there first</source>
        <translation>另一个程序正打开着它，请先在那里关闭</translation>
    </message>
</context>
<context>
    <name>FractalCaptions</name>
    <message>
        <source>Draw a line from height %1 to height %2</source>
        <translation>从高度 %1 到高度 %2 画一条线</translation>
    </message>
    <message>
        <source>Move the midpoint, then do the same to each half, until no piece is wider than %1.</source>
        <translation>移动中点，再对每一半做同样的事，直到每段都不宽于 %1。</translation>
    </message>
    <message>
        <source>This piece is final: output %1</source>
        <translation>这一段已确定：输出 %1</translation>
    </message>
    <message>
        <source>Only its right height is printed, since the line already reaches its left end.</source>
        <translation>只输出右端的高度，因为线已经画到它的左端。</translation>
    </message>
    <message>
        <source>The midpoint starts at height %1</source>
        <translation>中点起初在高度 %1</translation>
    </message>
    <message>
        <source>That is the average of the two ends, so it is on the straight line between them.</source>
        <translation>这是两端的平均值，所以它在两端之间的直线上。</translation>
    </message>
    <message>
        <source>Call randomFractal for the left half</source>
        <translation>为左半段调用 randomFractal</translation>
    </message>
    <message>
        <source>It is the same problem at half the width, so the same function can draw it.</source>
        <translation>这是宽度减半的同一个问题，所以同一个函数就能画。</translation>
    </message>
    <message>
        <source>Call randomFractal for the right half</source>
        <translation>为右半段调用 randomFractal</translation>
    </message>
    <message>
        <source>The left half is drawn, and this call still has its own mid to start from.</source>
        <translation>左半段已画好，这次调用还留着自己的 mid 作为起点。</translation>
    </message>
    <message>
        <source>%1 begins</source>
        <translation>%1 开始</translation>
    </message>
    <message>
        <source>This is the first call, and its job is the whole line.</source>
        <translation>这是第一次调用，任务是整条线。</translation>
    </message>
    <message>
        <source>Its job is the shaded part, while its caller waits at line %1.</source>
        <translation>它的任务是阴影区间，调用者在第 %1 行等待。</translation>
    </message>
    <message>
        <source>Narrow enough: the base case</source>
        <translation>够窄了：基本情形</translation>
    </message>
    <message>
        <source>Width %1 is not more than epsilon %2, so no further call is needed.</source>
        <translation>宽度 %1 不大于 epsilon %2，无需再调用。</translation>
    </message>
    <message>
        <source>Too wide to be final</source>
        <translation>太宽，还不能确定</translation>
    </message>
    <message>
        <source>Width %1 is more than epsilon %2, so this piece splits in two.</source>
        <translation>宽度 %1 大于 epsilon %2，所以这一段一分为二。</translation>
    </message>
    <message>
        <source>The midpoint moves up by %1</source>
        <translation>中点上移 %1</translation>
    </message>
    <message>
        <source>The midpoint moves down by %1</source>
        <translation>中点下移 %1</translation>
    </message>
    <message>
        <source>The amount is random, but never more than this call&apos;s width, %1.</source>
        <translation>移动量是随机的，但不超过这次调用的宽度 %1。</translation>
    </message>
    <message>
        <source>The first call returns: the line is drawn</source>
        <translation>第一次调用返回：线画好了</translation>
    </message>
    <message numerus="yes">
        <source>%1 piece(s) took %2, the first call included.</source>
        <translation>
            <numerusform>%1 段共用了 %2，包括第一次调用。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 returns</source>
        <translation>%1 返回</translation>
    </message>
    <message>
        <source>promises to draw from height %1 to %2</source>
        <translation>承诺从高度 %1 画到 %2</translation>
    </message>
    <message>
        <source>The amount is this call&apos;s width, %1, and it goes up and down in turn as the calls get deeper.</source>
        <translation>移动量是这次调用的宽度 %1，随调用加深上下交替。</translation>
    </message>
    <message>
        <source>Its part is drawn as promised, so its caller finishes line %1 and goes on at line %2.</source>
        <translation>它的区间已如约画好，调用者执行完第 %1 行，从第 %2 行继续。</translation>
    </message>
</context>
<context>
    <name>FractalControls</name>
    <message>
        <source>How many times the line is halved</source>
        <translation>线被对半分的次数</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左端</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右端</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Epsilon</source>
        <translation>阈值 ε</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>How far each midpoint moves</source>
        <translation>每个中点移动多远</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Alternating</source>
        <translation>交替</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>新线条</translation>
    </message>
    <message>
        <source>Draw the line of the next seed</source>
        <translation>画出下一个种子的线</translation>
    </message>
    <message>
        <source>Halvings</source>
        <translation>对半分次数</translation>
    </message>
</context>
<context>
    <name>FractalLesson</name>
    <message>
        <source>%1 would halve a width of %2 more than %3 times. Give at least %4, or a smaller width.</source>
        <translation>%1 会把宽度 %2 对半分超过 %3 次。请至少给 %4，或减小宽度。</translation>
    </message>
    <message>
        <source>Fractal line</source>
        <translation>分形线</translation>
    </message>
    <message>
        <source>A line by midpoint displacement: divide and conquer</source>
        <translation>用中点位移画线：分而治之</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左端</translation>
    </message>
    <message>
        <source>height of the left end</source>
        <translation>左端的高度</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右端</translation>
    </message>
    <message>
        <source>height of the right end</source>
        <translation>右端的高度</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>width of the line</source>
        <translation>线的宽度</translation>
    </message>
    <message>
        <source>Epsilon</source>
        <translation>阈值 ε</translation>
    </message>
    <message>
        <source>a piece this narrow is final</source>
        <translation>窄到这个宽度的一段即告确定</translation>
    </message>
    <message>
        <source>Halvings</source>
        <translation>对半分次数</translation>
    </message>
    <message>
        <source>number of halvings, 0 to %1, in place of --epsilon</source>
        <translation>对半分的次数，0 至 %1，代替 --epsilon</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>random or alternating</source>
        <translation>random 或 alternating</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>chooses the random line</source>
        <translation>决定随机的线</translation>
    </message>
    <message>
        <source>Switch off the base case</source>
        <translation>关闭基本情形</translation>
    </message>
</context>
<context>
    <name>FractalQuestionsText</name>
    <message>
        <source>The width is not the only change: one of the two ends is now mid.</source>
        <translation>变的不只是宽度：有一端现在是 mid。</translation>
    </message>
    <message>
        <source>That uses the values left by the calls that have returned. This call has kept its own.</source>
        <translation>这用了已返回的调用留下的值。这个调用保留着自己的值。</translation>
    </message>
    <message>
        <source>That is the other half. A different line makes that call.</source>
        <translation>那是另一半，由另一行调用。</translation>
    </message>
    <message>
        <source>With the same width, the calls would never reach the base case.</source>
        <translation>宽度不变，调用就永远到不了基本情形。</translation>
    </message>
</context>
<context>
    <name>FractalRun</name>
    <message>
        <source>Recurrence</source>
        <translation>递推式</translation>
    </message>
    <message>
        <source>Closed form</source>
        <translation>通项公式</translation>
    </message>
    <message>
        <source>Calls for h halvings</source>
        <translation>对半分 h 次的调用数</translation>
    </message>
    <message numerus="yes">
        <source>%1 piece(s) of the line are final.</source>
        <translation>
            <numerusform>线已有 %1 段确定。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FractalSolverText</name>
    <message>
        <source>Promise: draws the line between two heights, from left to right.</source>
        <translation>承诺：从左到右画出两个高度之间的线。</translation>
    </message>
</context>
<context>
    <name>FramePainter</name>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增长</translation>
    </message>
    <message>
        <source>No call has been made</source>
        <translation>尚未发生调用</translation>
    </message>
</context>
<context>
    <name>FrameWriter</name>
    <message>
        <source>There is not enough memory for a picture this large. Choose a smaller size.</source>
        <translation>内存不足，无法生成这么大的图片。请选择较小的尺寸。</translation>
    </message>
</context>
<context>
    <name>GalleryDialog</name>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Or write your own, in</source>
        <translation>或者自己写，使用</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to</source>
        <translation>跳转</translation>
    </message>
    <message>
        <source>What to count</source>
        <translation>按什么计数</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
</context>
<context>
    <name>GridLines</name>
    <message>
        <source>There is no maze in it. Draw one with # for walls, . for floor and S for the start.</source>
        <translation>其中没有迷宫。请用 # 表示墙、. 表示地面、S 表示起点来画一个。</translation>
    </message>
</context>
<context>
    <name>Growth</name>
    <message numerus="yes">
        <source>about %1 year(s)</source>
        <translation>
            <numerusform>约 %1 年</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n day(s)</source>
        <translation>
            <numerusform>约 %n 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n hour(s)</source>
        <translation>
            <numerusform>约 %n 小时</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>约 %n 分钟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n 秒</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GrowthDialog</name>
    <message>
        <source>Measure the growth</source>
        <translation>测量增长</translation>
    </message>
    <message>
        <source>&amp;n is</source>
        <translation>n 是(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>从(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>到(&amp;T)</translation>
    </message>
    <message>
        <source>The program runs up to 12 times, with your permissions.</source>
        <translation>程序将以你的权限运行，最多 12 次。</translation>
    </message>
</context>
<context>
    <name>GrowthMeasurement</name>
    <message>
        <source>Measuring stopped at n = %1. %2</source>
        <translation>测量在 n = %1 时停止。%2</translation>
    </message>
</context>
<context>
    <name>GrowthPainter</name>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>%1 at one move a second</source>
        <translation>每秒移动一次需%1</translation>
    </message>
    <message>
        <source>Calls at each depth</source>
        <translation>各深度的调用数</translation>
    </message>
    <message>
        <source>Calls in each %1 depths</source>
        <translation>每 %1 层的调用数</translation>
    </message>
    <message>
        <source>%1 at depth %2</source>
        <translation>深度 %2：%1</translation>
    </message>
    <message>
        <source>The totals are hidden</source>
        <translation>总数已隐藏</translation>
    </message>
    <message>
        <source>The growth of these runs has not been measured</source>
        <translation>这两次运行的增长尚未测量</translation>
    </message>
    <message>
        <source>Greatest depth for size n</source>
        <translation>规模 n 的最大深度</translation>
    </message>
</context>
<context>
    <name>GuidedMap</name>
    <message>
        <source>Are you facing a wall? You said Yes, but from the other side you said that there is no wall here. Look again, or undo the wrong answer.</source>
        <translation>你面前是墙吗？你答了“是”，但你在另一侧说过这里没有墙。请再看看，或撤回答错的那一次。</translation>
    </message>
    <message>
        <source>Are you facing a wall? You said No, but from the other side you said that there is a wall here. Look again, or undo the wrong answer.</source>
        <translation>你面前是墙吗？你答了“否”，但你在另一侧说过这里有墙。请再看看，或撤回答错的那一次。</translation>
    </message>
    <message>
        <source>Is the ground ahead marked? You said Yes, but the directions so far never took you to the spot ahead. Look again, or undo the wrong answer.</source>
        <translation>前方地面有标记吗？你答了“是”，但按此前的指引你从未到过前方那一格。请再看看，或撤回答错的那一次。</translation>
    </message>
    <message>
        <source>Is the ground ahead marked? You said No, but an earlier direction told you to mark the spot ahead. Look again, or undo the wrong answer.</source>
        <translation>前方地面有标记吗？你答了“否”，但按此前的指引前方那一格已被标记。请再看看，或撤回答错的那一次。</translation>
    </message>
    <message>
        <source>There are more answers than the search needs. Remove the extra ones.</source>
        <translation>搜索在答案用完之前就结束了。请去掉多余的答案。</translation>
    </message>
</context>
<context>
    <name>GuidedSearchText</name>
    <message>
        <source>A guided search may take up to %1 answers. Put a maze this large in a file.</source>
        <translation>引导式搜索最多接受 %1 个回答。这么大的迷宫请写入文件。</translation>
    </message>
    <message>
        <source>%1 is not an answer. Type y, yes, n or no, or undo.</source>
        <translation>%1 不是有效的回答。请键入 y、yes、n、no 或 undo。</translation>
    </message>
    <message>
        <source>Stand on the start, mark it, and face an open spot. Answer y or n; undo takes an answer back.</source>
        <translation>站在起点，做好标记，面向一个空格。回答 y 或 n；undo 撤回一个回答。</translation>
    </message>
    <message>
        <source>The input ended before the search did.</source>
        <translation>搜索还没结束，输入就结束了。</translation>
    </message>
    <message>
        <source>There is no answer to take back.</source>
        <translation>没有可撤回的回答。</translation>
    </message>
    <message>
        <source>Answer undone. Go back to where you gave it.</source>
        <translation>已撤回。请回到你作出那个回答的地方。</translation>
    </message>
</context>
<context>
    <name>HandRun</name>
    <message>
        <source>Give two pegs for each move, such as AC,AB, and at most %1 moves.</source>
        <translation>每次移动写两根柱子，如 AC,AB，最多 %1 次。</translation>
    </message>
    <message>
        <source>Move %1 is not allowed. %2</source>
        <translation>第 %1 次移动不合规则。%2</translation>
    </message>
    <message numerus="yes">
        <source>Your turn: bring %n disc(s) to C</source>
        <translation>
            <numerusform>轮到你了：把 %n 个圆盘移到 C</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag a disc, or type the two pegs of a move, such as A and C. The minimum is %1.</source>
        <translation>拖动圆盘，或键入一次移动的两根柱子，如 A 和 C。最少是 %1。</translation>
    </message>
    <message>
        <source>Drag a disc, or type the two pegs of a move, such as A and C.</source>
        <translation>拖动圆盘，或输入一步的两根柱子，例如 A 和 C。</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>用 %1解开</translation>
    </message>
    <message>
        <source>That is the minimum: the recursion makes the same moves.</source>
        <translation>这就是最少次数：与递归的移动完全相同。</translation>
    </message>
    <message>
        <source>The minimum is %1, so you took %2 more.</source>
        <translation>最少是 %1，你多用了 %2。</translation>
    </message>
    <message>
        <source>Is there a shorter way?</source>
        <translation>有更短的走法吗？</translation>
    </message>
    <message>
        <source>Disc %1 went from %2 to %3</source>
        <translation>圆盘 %1 从 %2 移到了 %3</translation>
    </message>
    <message>
        <source>%1 so far; the minimum is %2. Backspace undoes, and ? gives a hint.</source>
        <translation>目前 %1，最少是 %2。退格键撤销，? 给出提示。</translation>
    </message>
    <message>
        <source>%1 so far. Backspace undoes, and ? gives a hint.</source>
        <translation>目前 %1。按退格键撤销，按 ? 获得提示。</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>For &amp;students</source>
        <translation>学生指南(&amp;S)</translation>
    </message>
    <message>
        <source>For &amp;lecturers</source>
        <translation>教师指南(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Recursion Lab</source>
        <translation>关于 Recursion Lab(&amp;A)</translation>
    </message>
</context>
<context>
    <name>InputError</name>
    <message>
        <source>That is out of range. Show the totals to see the limit.</source>
        <translation>超出范围。显示总数即可看到上限。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
</context>
<context>
    <name>JavaBackend</name>
    <message>
        <source>Java was not found.</source>
        <translation>找不到 Java。</translation>
    </message>
    <message>
        <source>%1 can run Java but not compile it: it is a JRE, and not a JDK.</source>
        <translation>%1 能运行 Java，但不能编译：它是 JRE，不是 JDK。</translation>
    </message>
    <message>
        <source>%1 is too old, or does not work (%2).</source>
        <translation>%1 版本太旧或无法运行（%2）。</translation>
    </message>
    <message>
        <source>The program has no method main.</source>
        <translation>程序没有 main 方法。</translation>
    </message>
    <message>
        <source>%1 is not a call of one of the program&apos;s methods.</source>
        <translation>%1 不是对本程序中方法的调用。</translation>
    </message>
    <message>
        <source>Get a JDK, version 17 or later, from adoptium.net. %1 The variable JAVA_HOME chooses among several. The examples play without it.</source>
        <translation>请从 adoptium.net 获取 17 或更高版本的 JDK。%1 有多个时由变量 JAVA_HOME 选择。示例无需 JDK 即可播放。</translation>
    </message>
</context>
<context>
    <name>Lecture</name>
    <message>
        <source>It would end at %1, before it begins at %2. Change one of the two.</source>
        <translation>它会在 %1 结束，早于起点 %2。请修改其中之一。</translation>
    </message>
    <message>
        <source>Stop %1: %2</source>
        <translation>站点 %1：%2</translation>
    </message>
    <message>
        <source>Stop %1, %2: %3</source>
        <translation>站点 %1，%2：%3</translation>
    </message>
</context>
<context>
    <name>LectureFileText</name>
    <message>
        <source>Its %1 is missing or damaged.</source>
        <translation>它的 %1 缺失或已损坏。</translation>
    </message>
    <message>
        <source>The stack, output and growth panes share one place. Keep only one.</source>
        <translation>窗格 stack、output 和 growth 共用一个位置。请只保留一个。</translation>
    </message>
    <message>
        <source>There is no lesson %1. See recursion-lab --help for their names.</source>
        <translation>没有课程 %1。课程名见 recursion-lab --help。</translation>
    </message>
    <message>
        <source>%1 must be a depth from 1 to %2.</source>
        <translation>%1 必须是 1 至 %2 的深度。</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. If it is a lecture, save it as UTF-8.</source>
        <translation>这不是 UTF-8 文本。如果是讲义，请存为 UTF-8。</translation>
    </message>
    <message>
        <source>It is empty. Get the lecture again.</source>
        <translation>文件是空的。请重新获取讲义。</translation>
    </message>
    <message>
        <source>It is damaged at line %1 (%2). Fix that line, or get the lecture again.</source>
        <translation>第 %1 行已损坏（%2）。请修复该行，或重新获取讲义。</translation>
    </message>
    <message>
        <source>It is not a lecture: its %1 is not %2.</source>
        <translation>这不是讲义：它的 %1 不是 %2。</translation>
    </message>
    <message>
        <source>It was saved by a newer Recursion Lab, in format %1, and this one reads up to format %2. Update the program to open it.</source>
        <translation>它由更新的 Recursion Lab 以格式 %1 保存，而本程序最高读取格式 %2。请更新程序后再打开。</translation>
    </message>
    <message>
        <source>A lecture may have at most %1 stops. Split it in two.</source>
        <translation>一份讲义最多有 %1 个站点。请拆成两份。</translation>
    </message>
    <message>
        <source>%1 could mean another step if the code changes. Give call:K, move:K, return:K or output:K.</source>
        <translation>%1 的含义会随代码改变。请使用 call:K、move:K、return:K 或 output:K。</translation>
    </message>
</context>
<context>
    <name>LecturePanel</name>
    <message>
        <source>Title of the lecture</source>
        <translation>讲义标题</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Move the stop up</source>
        <translation>上移站点</translation>
    </message>
    <message>
        <source>Move the stop down</source>
        <translation>下移站点</translation>
    </message>
    <message>
        <source>Remove the stop</source>
        <translation>删除站点</translation>
    </message>
    <message>
        <source>Title of the stop</source>
        <translation>站点标题</translation>
    </message>
    <message>
        <source>Note, only for you</source>
        <translation>备注，仅自己可见</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Show the note</source>
        <translation>显示备注</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>start, end, call:K, move:K, return:K or output:K</source>
        <translation>start、end、call:K、move:K、return:K 或 output:K</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>此处</translation>
    </message>
    <message>
        <source>Begin the stop at the current step</source>
        <translation>站点从当前这一步开始</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>End the stop at the current step</source>
        <translation>站点到当前这一步结束</translation>
    </message>
    <message>
        <source>Use this view</source>
        <translation>使用此视图</translation>
    </message>
    <message>
        <source>Give the stop the current lesson, step size and panes, and what they hide</source>
        <translation>把当前的课程、步长、窗格及其隐藏内容赋给站点</translation>
    </message>
    <message>
        <source>Close the lecture</source>
        <translation>关闭讲义</translation>
    </message>
    <message>
        <source>Question…</source>
        <translation>问题…</translation>
    </message>
    <message>
        <source>What this stop asks the class</source>
        <translation>这个站点向学生提的问题</translation>
    </message>
</context>
<context>
    <name>LectureStorageText</name>
    <message>
        <source>It cannot be opened (%1). Check the name.</source>
        <translation>无法打开（%1）。请检查名称。</translation>
    </message>
    <message>
        <source>It is larger than any lecture, which is at most %1 MiB.</source>
        <translation>文件过大，讲义最多 %1 MiB。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>a lecture may take at most %1 MiB, and its programs and mazes take more, so remove the stops that use one of them</source>
        <translation>讲义最多 %1 MiB，其中的程序和迷宫已超出，请删除其中一个的所有站点</translation>
    </message>
    <message>
        <source>the file there was saved by a newer Recursion Lab, and is left as it is</source>
        <translation>该文件由更新版本的 Recursion Lab 保存，保持原样</translation>
    </message>
</context>
<context>
    <name>Lectures</name>
    <message>
        <source>Say what it does first</source>
        <translation>先说它做什么</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>State the two rules. Ask the class for the first move: does disc 1 go to B or to C? Most people have to guess, and with eight discs guessing does not work. We need a way to be sure without thinking of every move.</source>
        <translation>说明两条规则。问大家第一步怎么走：圆盘 1 去 B 还是去 C？多数人只能猜，而八个圆盘时靠猜毫无希望。我们需要一种不必想清每一步也能有把握的办法。</translation>
    </message>
    <message>
        <source>First, the promise</source>
        <translation>首先是承诺</translation>
    </message>
    <message>
        <source>Read the comment aloud, and do not open the code yet. It says what the function does, and nothing about how. Agree with the class that from now on anyone may trust that sentence, even the function itself. Then show the code.</source>
        <translation>读出注释，先不要展开代码。它只说函数做什么，不说怎么做。和大家约定：从现在起谁都可以依赖这句话，函数自己也可以。然后揭示代码。</translation>
    </message>
    <message>
        <source>The base case</source>
        <translation>基本情形</translation>
    </message>
    <message>
        <source>Find the smallest job there is. With one disc the promise can be kept by a single move, and no call. Step through it, and point out that the return is a step too.</source>
        <translation>找出最小的任务。只有一个圆盘时，移动一次就能兑现承诺，无需调用。单步演示，并指出返回也是一步。</translation>
    </message>
    <message>
        <source>Trust the call</source>
        <translation>信任调用</translation>
    </message>
    <message>
        <source>Disc 4 cannot move until three discs are out of its way. Moving three discs is just what the function promises, so we ask for it and do not look inside. Three steps solve the puzzle: move the small tower away, move the large disc, put the small tower on top.</source>
        <translation>三个圆盘让开之前，圆盘 4 动不了。而移动三个圆盘正是函数的承诺，所以直接请它去做，不看内部。三个动作就解开谜题：小塔移到一旁，大盘移过去，小塔放上去。</translation>
    </message>
    <message>
        <source>Why we can trust it</source>
        <translation>为什么值得信任</translation>
    </message>
    <message>
        <source>Look inside once, with two discs. Each inner call is a base case, and we have seen that it works. So two discs work, and therefore three, and so on. At each return, ask where the program goes on before you press.</source>
        <translation>用两个圆盘看一次内部。每个内层调用都是已验证过的基本情形。所以两个圆盘可行，于是三个也可行，依此类推。每次返回时，先问程序从哪里继续，再按键。</translation>
    </message>
    <message>
        <source>Each call has its own variables</source>
        <translation>每次调用都有自己的变量</translation>
    </message>
    <message>
        <source>Watch src, mid and dst change pegs as each call begins. The frames below the top one do not change: every waiting call keeps its own values for later.</source>
        <translation>观察每次调用开始时 src、mid 和 dst 如何换柱。栈顶以下的栈帧不变：每个等待中的调用都为以后保留着自己的值。</translation>
    </message>
    <message>
        <source>How many calls for four discs?</source>
        <translation>四个圆盘要调用多少次？</translation>
    </message>
    <message>
        <source>Take a vote, and say that the first call counts. The first press shows the calls still to come, and the second the totals: 15 calls and 15 moves. Then step through the moves, or press Space.</source>
        <translation>让大家投票，并说明第一次调用也算。按第一下显示后续调用，第二下显示总数：15 次调用、15 次移动。然后逐步演示移动，或按空格键。</translation>
    </message>
    <message>
        <source>And for 64 discs?</source>
        <translation>64 个圆盘呢？</translation>
    </message>
    <message>
        <source>Each disc doubles the work and adds one move. Ask for a guess at how long 64 discs take, at a move a second, before you reveal it.</source>
        <translation>每多一个圆盘，工作量翻倍再加一次移动。揭晓前，请大家猜猜每秒移动一次时 64 个圆盘要多久。</translation>
    </message>
    <message>
        <source>Without the base case</source>
        <translation>没有基本情形</translation>
    </message>
    <message>
        <source>Ask what happens if we leave out the test for one disc. Follow n down through 1 and 0. A promise is only useful if some call keeps it without help.</source>
        <translation>问问去掉对一个圆盘的判断会怎样。看着 n 降过 1 和 0。只有某次调用能独力兑现，承诺才有价值。</translation>
    </message>
    <message>
        <source>A new rule: neighbours only</source>
        <translation>新规则：只能移到相邻柱</translation>
    </message>
    <message>
        <source>Now no disc may go straight between A and C. Give the class two minutes to write the body, using only the promise. The hint: disc n needs two moves, so where must the smaller discs be for each of them?</source>
        <translation>现在圆盘不能在 A 和 C 之间直接移动。给大家两分钟，只根据承诺写出函数体。提示：圆盘 n 要移动两次，每次较小的圆盘必须在哪里？</translation>
    </message>
    <message>
        <source>Trust it three times</source>
        <translation>信任三次</translation>
    </message>
    <message>
        <source>The small tower goes across, back, and across again, and between those the large disc takes its two steps. We have a new solution, and still never looked inside a call.</source>
        <translation>小塔过去、回来、再过去，大盘在其间走完两步。我们得到了新解法，仍然没有看过任何调用的内部。</translation>
    </message>
    <message>
        <source>Three times as many</source>
        <translation>三倍之多</translation>
    </message>
    <message>
        <source>Two discs take how many moves? Each disc now triples the work and adds two moves, which gives 8 here and 26 for three discs. Close with the method: say what it does, solve the smallest case, and trust the call.</source>
        <translation>两个圆盘要移动几次？现在每多一个圆盘，工作量变为三倍再加两次：这里是 8 次，三个圆盘是 26 次。最后总结方法：说清它做什么，解决最小的情形，然后信任调用。</translation>
    </message>
    <message>
        <source>Two patterns</source>
        <translation>两种模式</translation>
    </message>
    <message>
        <source>Pattern one: divide and conquer</source>
        <translation>模式一：分而治之</translation>
    </message>
    <message>
        <source>About twelve lines of code drew these mountains. Each half looks like the whole, only smaller. That is the sign of a problem that can be cut into copies of itself.</source>
        <translation>十几行代码画出了这道山脊。它的每一半都像一整道山脊，只是更小，这正说明问题可以切分成自身的副本。</translation>
    </message>
    <message>
        <source>The promise: draw between two heights</source>
        <translation>承诺：在两个高度之间画线</translation>
    </message>
    <message>
        <source>Start with the promise. Ask what the smallest job is, and how a larger one could be made of two smaller ones. Then reveal the code.</source>
        <translation>从承诺讲起。问最小的任务是什么，较大的任务如何由两个较小的组成。然后揭示代码。</translation>
    </message>
    <message>
        <source>Split once, and trust both halves</source>
        <translation>切分一次，信任两半</translation>
    </message>
    <message>
        <source>The call moves its midpoint, and gives each half to a call that we do not look into. The halves share only mid, so one cannot change the other.</source>
        <translation>这次调用移动中点，把每一半交给一个我们不看内部的调用。两半只共用 mid，所以互不干扰。</translation>
    </message>
    <message>
        <source>Width 8, epsilon 1: how many calls?</source>
        <translation>宽度 8，epsilon 1：调用多少次？</translation>
    </message>
    <message>
        <source>Take answers first, and say that the first call counts. Expect 8, the number of pieces, and 14, which forgets the first call. Reveal the tree and add up its rows: 1 + 2 + 4 + 8 = 15. Then walk the calls in their order.</source>
        <translation>先收集答案，并说明第一次调用也算。常见答案有 8（段数）和 14（漏了第一次调用）。揭示调用树并逐层相加：1 + 2 + 4 + 8 = 15。然后按顺序走一遍调用。</translation>
    </message>
    <message>
        <source>Up by the width, then down, in turn: what is printed?</source>
        <translation>按宽度交替上下：会输出什么？</translation>
    </message>
    <message>
        <source>Nothing is random now. The first level raises its midpoint by its width, the second lowers it by its own width, and so on. Have everyone write down the eight numbers printed, with left and right at 0, width 8 and epsilon 1.</source>
        <translation>现在没有随机了。第一层把中点抬高自己的宽度，第二层把中点降低自己的宽度，依此类推。请每个人写下输出的八个数，左右两端为 0，宽度为 8，epsilon 为 1。</translation>
    </message>
    <message>
        <source>Check your eight numbers</source>
        <translation>核对你的八个数</translation>
    </message>
    <message>
        <source>Before each piece is finished, ask for its number. The line prints 2, 0, 6, 8, 6, 0, 2, 0. Only base cases print, and they are reached from left to right.</source>
        <translation>每段完成前先问它的数。输出是 2, 0, 6, 8, 6, 0, 2, 0。只有基本情形会输出，而且是从左到右依次到达。</translation>
    </message>
    <message>
        <source>Pattern two: try everything</source>
        <translation>模式二：逐一尝试</translation>
    </message>
    <message>
        <source>Here the problem cannot be cut in half, because we do not know which way is right. So we try each way, and come back from those that fail. Read the promise: coming back is part of it.</source>
        <translation>这里问题无法对半分，因为不知道哪条路是对的。所以每条都试，走不通就回来。读一读承诺：回来也是其中的一部分。</translation>
    </message>
    <message>
        <source>Three calls in, three returns out</source>
        <translation>三次调用进去，三次返回出来</translation>
    </message>
    <message>
        <source>Each spot on the path is one frame on the stack. After the treasure is found, every caller still finishes its turns, so that the explorer ends where that call began.</source>
        <translation>路径上的每一格都是栈上的一个栈帧。找到宝藏后，每个调用者仍会完成转向，让探险者恢复原来的状态。</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>回溯</translation>
    </message>
    <message>
        <source>A dead end ends one call, and not the search. Its caller goes on with the next direction. Ask where the next call will be, each time the explorer is stuck.</source>
        <translation>死路只结束一次调用，不会结束搜索。调用者会继续下一个方向。每当探险者无路可走，就问下一次调用会在哪里。</translation>
    </message>
    <message>
        <source>Why mark the ground?</source>
        <translation>为什么要在地上做标记？</translation>
    </message>
    <message>
        <source>This explorer leaves no marks. Ask what will happen at the wall in the middle. The marks make each job smaller: there is one unmarked spot fewer with every call.</source>
        <translation>这位探险者不做标记。问问在柱子那里会发生什么。正是标记让任务越来越小：每调用一次，未标记的格子就少一个。</translation>
    </message>
    <message>
        <source>Ten rows, twenty columns: how many calls?</source>
        <translation>十行二十列：调用多少次？</translation>
    </message>
    <message>
        <source>Ask for the most calls that such a maze can cause, the first one included. A spot is marked as it is entered, so none gets two calls. With no treasure to stop the search, each gets one: 200, the first call and 199 recursive ones. The last press shows the whole search.</source>
        <translation>问这样的迷宫最多引发多少次调用，包括第一次。格子一进入就被标记，所以不会被调用两次。没有宝藏让搜索停下时，每格一次：共 200 次，即第一次调用加 199 次递归调用。最后一下显示整个搜索。</translation>
    </message>
    <message>
        <source>Five programs</source>
        <translation>五个程序</translation>
    </message>
    <message>
        <source>Factorial: trust the smaller call</source>
        <translation>阶乘：信任更小的调用</translation>
    </message>
    <message>
        <source>Read the promise aloud. Then take the leap of faith: factorial(4) keeps its promise in one step, and one multiplication is left to do.</source>
        <translation>把承诺读出来，然后做信任之跃：factorial(4) 一步就兑现承诺，只剩一次乘法。</translation>
    </message>
    <message>
        <source>Now look inside: the way down</source>
        <translation>再看内部：一路向下</translation>
    </message>
    <message>
        <source>Each call gets an n of its own, and waits. Nothing has been multiplied yet. Point at the stack as it grows.</source>
        <translation>每个调用都有自己的 n，然后等待。此时还没有做乘法。请指给大家看栈在增长。</translation>
    </message>
    <message>
        <source>Five calls are waiting</source>
        <translation>五个调用在等待</translation>
    </message>
    <message>
        <source>Let them vote by letter. Many expect that a base case ends the whole recursion.</source>
        <translation>让大家按字母投票。很多人以为基本情形会结束整个递归。</translation>
    </message>
    <message>
        <source>The way back up</source>
        <translation>一路返回</translation>
    </message>
    <message>
        <source>Each waiting call goes on exactly where it stopped, with the result of the smaller one.</source>
        <translation>每个等待的调用都带着更小调用的结果，从停下的地方继续。</translation>
    </message>
    <message>
        <source>Fibonacci: two smaller calls</source>
        <translation>斐波那契：两个更小的调用</translation>
    </message>
    <message>
        <source>Give them a minute to sketch the tree before they vote.</source>
        <translation>投票前给大家一分钟画出调用树。</translation>
    </message>
    <message>
        <source>How many calls of fib does fib(6) take, itself included?</source>
        <translation>fib(6) 一共要调用 fib 多少次（包括它自己）？</translation>
    </message>
    <message>
        <source>Every call with n of 2 or more makes two more, and many repeat work.</source>
        <translation>n 不小于 2 的调用都会再调用两次，其中很多是重复劳动。</translation>
    </message>
    <message>
        <source>The same work, again and again</source>
        <translation>同样的工作，一遍又一遍</translation>
    </message>
    <message>
        <source>A red outline marks a call that repeats an earlier one. To try a larger n, press F2, change the 6, and press Ctrl+R.</source>
        <translation>红框表示重复了先前调用的调用。想试更大的 n，请按 F2，修改 6，再按 Ctrl+R。</translation>
    </message>
    <message>
        <source>Without and with a memo</source>
        <translation>不用与使用备忘录</translation>
    </message>
    <message>
        <source>Both begin alike. Watch for the first call that the memo answers at once.</source>
        <translation>两者开头相同。留意备忘录直接给出答案的第一个调用。</translation>
    </message>
    <message>
        <source>The gap grows with n</source>
        <translation>差距随 n 增大</translation>
    </message>
    <message>
        <source>These counts were measured by running both programs. One curve is a straight line, and the other is not.</source>
        <translation>这些数字是运行两个程序测得的。一条曲线是直线，另一条不是。</translation>
    </message>
    <message>
        <source>Merge sort: trust both halves</source>
        <translation>归并排序：信任两半</translation>
    </message>
    <message>
        <source>The leap of faith again. Each half is sorted in one step, and only the merge is left.</source>
        <translation>再做一次信任之跃。每一半都一步排好，只剩归并。</translation>
    </message>
    <message>
        <source>Two sorted halves</source>
        <translation>排好序的两半</translation>
    </message>
    <message>
        <source>Ask them to defend their choice to a neighbour first.</source>
        <translation>先让大家向邻座说明自己的理由。</translation>
    </message>
    <message>
        <source>Both halves are sorted. At most how many comparisons will merging these 8 numbers take?</source>
        <translation>两半都已排好序。归并这 8 个数最多需要比较多少次？</translation>
    </message>
    <message>
        <source>Each comparison puts one number in its place, and the last needs none.</source>
        <translation>每比较一次就放好一个数，最后一个数不用比较。</translation>
    </message>
    <message>
        <source>N queens: choose, explore, undo</source>
        <translation>N 皇后：选择、探索、撤销</translation>
    </message>
    <message>
        <source>Each waiting call owns one queen. When a row has no safe place, the call before it takes its queen back.</source>
        <translation>每个等待的调用负责一个皇后。某一行没有安全位置时，前一个调用就收回自己的皇后。</translation>
    </message>
    <message>
        <source>A search tree is recursive itself</source>
        <translation>搜索树本身就是递归的</translation>
    </message>
    <message>
        <source>Each node is the root of a smaller tree, so walk() can leave each side to a smaller call.</source>
        <translation>每个结点都是一棵更小的树的根，所以 walk() 可以把每一侧交给更小的调用。</translation>
    </message>
    <message>
        <source>The height of the tree</source>
        <translation>树的高度</translation>
    </message>
    <message>
        <source>The last leap of faith: trust the heights of both sides, and add one.</source>
        <translation>最后一次信任之跃：信任两侧的高度，再加一。</translation>
    </message>
    <message>
        <source>Trust that the left side has height 2, and the right side 3. What does this call return?</source>
        <translation>相信左侧高度为 2，右侧为 3。这个调用返回什么？</translation>
    </message>
    <message>
        <source>One level for the node itself, on top of its taller side.</source>
        <translation>较高一侧的高度，再加上结点自己这一层。</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>Practise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Answer questions, move the discs yourself, or break the code</source>
        <translation>回答问题、自己移动圆盘，或故意改错代码</translation>
    </message>
</context>
<context>
    <name>LessonCall</name>
    <message>
        <source>Name a lesson right after the command, one of: %1.</source>
        <translation>请紧接命令写出课程名，可选：%1。</translation>
    </message>
    <message>
        <source>There is no lesson %1. Give one of: %2.</source>
        <translation>没有课程 %1。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>%1 is not part of any option.</source>
        <translation>%1 不属于任何选项。</translation>
    </message>
    <message>
        <source>%1 The options here are: %2.</source>
        <translation>%1 这里的选项有：%2。</translation>
    </message>
    <message>
        <source>of a lesson&apos;s code and of an example&apos;s: cpp, python or java</source>
        <translation>课程和示例代码的语言：cpp、python 或 java</translation>
    </message>
    <message>
        <source>Two runs step together by call or by move.</source>
        <translation>两次运行只能按调用或移动同步。</translation>
    </message>
    <message>
        <source>show and export: a second run, side by side</source>
        <translation>show 和 export：并排显示第二次运行</translation>
    </message>
    <message>
        <source>Only a program can be recorded. Give program, and then --source.</source>
        <translation>只能记录程序。请写 program，再写 --source。</translation>
    </message>
</context>
<context>
    <name>LimitedProcessText</name>
    <message>
        <source>The compiled program could not be started (%1). If programs may not run from the temporary folder, set %2 to one where they may.</source>
        <translation>无法启动编译好的程序（%1）。如果临时文件夹不允许运行程序，请把 %2 设为允许运行的文件夹。</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Recursion Lab</source>
        <translation>Recursion Lab</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>E&amp;xamples…</source>
        <translation>示例(&amp;X)…</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Factorial, Fibonacci, sorting, backtracking, trees and more</source>
        <translation>阶乘、斐波那契、排序、回溯、树等</translation>
    </message>
    <message>
        <source>Edit the &amp;code</source>
        <translation>编辑代码(&amp;C)</translation>
    </message>
    <message>
        <source>Measure the &amp;growth…</source>
        <translation>测量增长(&amp;G)…</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>测量…</translation>
    </message>
    <message>
        <source>Run the program for a range of n, and plot its calls and its depth</source>
        <translation>用一系列 n 运行程序，画出调用次数和深度</translation>
    </message>
</context>
<context>
    <name>Mark</name>
    <message>
        <source>Correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Not the shortest</source>
        <translation>不是最短</translation>
    </message>
    <message>
        <source>Illegal move</source>
        <translation>违规移动</translation>
    </message>
    <message>
        <source>Unsolved</source>
        <translation>未解出</translation>
    </message>
    <message>
        <source>Another peg</source>
        <translation>柱子不对</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>规模不对</translation>
    </message>
    <message>
        <source>Not recursive</source>
        <translation>没有递归</translation>
    </message>
    <message>
        <source>No moves</source>
        <translation>没有移动</translation>
    </message>
    <message>
        <source>Wrong output</source>
        <translation>输出错误</translation>
    </message>
    <message>
        <source>Does not compile</source>
        <translation>无法编译</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>Had to be stopped</source>
        <translation>被迫停止</translation>
    </message>
    <message>
        <source>No program</source>
        <translation>没有程序</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>未评判</translation>
    </message>
</context>
<context>
    <name>MarkCommandText</name>
    <message>
        <source>Marking was interrupted.</source>
        <translation>批改被中断。</translation>
    </message>
    <message>
        <source>Writing the pages… %1%</source>
        <translation>正在写入页面… %1%</translation>
    </message>
    <message>
        <source>or -o; ends in .csv or .html; repeatable</source>
        <translation>或 -o；以 .csv 或 .html 结尾；可重复</translation>
    </message>
    <message>
        <source>replace what exists</source>
        <translation>替换已有文件</translation>
    </message>
    <message>
        <source>Give hanoi, adjacent or output, and then the folder or the zip with the submissions.</source>
        <translation>请写 hanoi、adjacent 或 output，再写存放作业的文件夹或 zip。</translation>
    </message>
    <message>
        <source>Marking… %1 of %2</source>
        <translation>正在批改… %1 / %2</translation>
    </message>
</context>
<context>
    <name>MarkDialog</name>
    <message>
        <source>Mark a class</source>
        <translation>批改全班作业</translation>
    </message>
    <message>
        <source>&amp;Submissions</source>
        <translation>作业(&amp;S)</translation>
    </message>
    <message>
        <source>A folder or a zip, as the course site delivers it</source>
        <translation>课程网站导出的文件夹或 zip</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Zip…</source>
        <translation>Zip…</translation>
    </message>
    <message>
        <source>&amp;Exercise</source>
        <translation>练习(&amp;E)</translation>
    </message>
    <message>
        <source>Hanoi</source>
        <translation>汉诺塔</translation>
    </message>
    <message>
        <source>Adjacent Hanoi</source>
        <translation>相邻汉诺塔</translation>
    </message>
    <message>
        <source>Any, by its output</source>
        <translation>任意练习，按输出评判</translation>
    </message>
    <message>
        <source>&amp;Discs</source>
        <translation>圆盘数(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Goal</source>
        <translation>目标(&amp;G)</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>B or C</source>
        <translation>B 或 C</translation>
    </message>
    <message>
        <source>A folder with NAME.in and NAME.out</source>
        <translation>含 NAME.in 和 NAME.out 的文件夹</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Must &amp;recurse</source>
        <translation>必须递归(&amp;R)</translation>
    </message>
    <message>
        <source>Run them &amp;without isolation, with my own permissions</source>
        <translation>不隔离，以我自己的权限运行(&amp;W)</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>批改结果</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>保存为 CSV…</translation>
    </message>
    <message>
        <source>Save as web pages…</source>
        <translation>保存为网页…</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>批改</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>MarkReportsText</name>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Recursive</source>
        <translation>递归</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>批改结果</translation>
    </message>
</context>
<context>
    <name>MarkerText</name>
    <message>
        <source>Its result is right, but none of its functions calls itself.</source>
        <translation>结果正确，但没有函数调用自身。</translation>
    </message>
    <message>
        <source>It has no source in C, C++, Python or Java.</source>
        <translation>其中没有 C、C++、Python 或 Java 源文件。</translation>
    </message>
    <message>
        <source>Correct: %1 of %2.</source>
        <translation>正确：%1 / %2。</translation>
    </message>
    <message>
        <source>Not judged: %1. %2</source>
        <translation>未评判：%1。%2</translation>
    </message>
</context>
<context>
    <name>MazeCaptions</name>
    <message>
        <source>The explorer no longer marks the ground</source>
        <translation>探险者不再在地上做标记</translation>
    </message>
    <message>
        <source>What will go wrong, and when? Step through it and see.</source>
        <translation>会出什么错？何时出错？单步执行看看。</translation>
    </message>
    <message>
        <source>Be guided through a maze of your own</source>
        <translation>在你自己的迷宫中接受指引</translation>
    </message>
    <message>
        <source>Search a maze that has no treasure</source>
        <translation>搜索一个没有宝藏的迷宫</translation>
    </message>
    <message>
        <source>Find the treasure</source>
        <translation>寻找宝藏</translation>
    </message>
    <message>
        <source>The explorer sees only the spot ahead, and marks the ground to avoid going in circles.</source>
        <translation>探险者只看得见前方一格，靠在地上做标记避免绕圈。</translation>
    </message>
    <message>
        <source>traverseMaze() begins</source>
        <translation>traverseMaze() 开始</translation>
    </message>
    <message>
        <source>Its job is the spot ahead, and everything after it.</source>
        <translation>它的任务是前方一格以及更远的一切。</translation>
    </message>
    <message>
        <source>The mark keeps any later call from searching this spot again.</source>
        <translation>标记使之后的调用不再搜索这一格。</translation>
    </message>
    <message>
        <source>The explorer is back where this call began.</source>
        <translation>这样探险者就恢复到这次调用开始时的状态。</translation>
    </message>
    <message>
        <source>There are three ways to try: left, ahead and right.</source>
        <translation>有三个方向可试：左、前、右。</translation>
    </message>
    <message>
        <source>Call traverseMaze() for the spot ahead</source>
        <translation>为前方一格调用 traverseMaze()</translation>
    </message>
    <message>
        <source>The new call will search that whole way, and bring the explorer back here.</source>
        <translation>新的调用会搜遍那个方向，再把探险者带回这里。</translation>
    </message>
    <message>
        <source>The treasure is carried one spot nearer to the start.</source>
        <translation>宝藏被带到离起点近一格的地方。</translation>
    </message>
    <message>
        <source>Nothing was found this way, so the explorer backtracks.</source>
        <translation>这个方向一无所获，探险者回溯。</translation>
    </message>
    <message>
        <source>Another way from the start is still open and unmarked.</source>
        <translation>起点还有一个方向畅通且未标记。</translation>
    </message>
    <message>
        <source>Call traverseMaze() from the start</source>
        <translation>从起点调用 traverseMaze()</translation>
    </message>
    <message>
        <source>The spot ahead is open and unmarked.</source>
        <translation>前方一格畅通且未标记。</translation>
    </message>
    <message>
        <source>Step forward and mark the ground</source>
        <translation>前进一步并在地上做标记</translation>
    </message>
    <message>
        <source>Pick up the treasure and step backward</source>
        <translation>拿起宝藏并后退一步</translation>
    </message>
    <message>
        <source>Turn left 90 degrees</source>
        <translation>左转 90 度</translation>
    </message>
    <message>
        <source>Step forward, then turn 180 degrees</source>
        <translation>前进一步，再转 180 度</translation>
    </message>
    <message>
        <source>Turn right 90 degrees</source>
        <translation>右转 90 度</translation>
    </message>
    <message>
        <source>Step forward, and leave no mark</source>
        <translation>前进一步，不做标记</translation>
    </message>
    <message>
        <source>This is the broken line: nothing will show that the explorer was here.</source>
        <translation>这就是被改坏的一行：没有任何痕迹表明探险者来过。</translation>
    </message>
    <message>
        <source>Is the ground ahead marked? No</source>
        <translation>前方地面有标记吗？没有</translation>
    </message>
    <message>
        <source>With no marks, a spot that was searched looks just like a new one.</source>
        <translation>没有标记，搜过的格子看起来和新的一样。</translation>
    </message>
    <message>
        <source>No error this time</source>
        <translation>侥幸过关</translation>
    </message>
    <message>
        <source>The search ended before it went round in circles. Try the maze called “A loop”.</source>
        <translation>搜索在绕圈之前就结束了。试试名为“环路”的迷宫。</translation>
    </message>
    <message>
        <source>Stopped: main makes the same call for ever</source>
        <translation>已停止：main 永远重复同一个调用</translation>
    </message>
    <message>
        <source>The way that had no treasure still looks new, so it is searched again and again, and no other way is tried.</source>
        <translation>白搜过的路看起来仍是新的，于是被一遍遍搜索，其他路从不尝试。</translation>
    </message>
    <message>
        <source>Stopped at depth %1: the explorer is going in circles</source>
        <translation>停在深度 %1：探险者在绕圈</translation>
    </message>
    <message>
        <source>The maze has only %1 open spots, so the stack holds the same ones again and again. A real program goes on until its stack overflows.</source>
        <translation>迷宫只有 %1 个空格，所以栈里反复出现同样的格子。真实的程序会一直运行到栈溢出。</translation>
    </message>
    <message>
        <source>Is the ground ahead marked?</source>
        <translation>前方地面有标记吗？</translation>
    </message>
    <message>
        <source>Are you facing a wall?</source>
        <translation>你面前是墙吗？</translation>
    </message>
    <message>
        <source>Have you found the treasure?</source>
        <translation>你找到宝藏了吗？</translation>
    </message>
    <message>
        <source>Answer Yes or No.</source>
        <translation>请回答“是”或“否”。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Have you found the treasure? Yes</source>
        <translation>你找到宝藏了吗？找到了</translation>
    </message>
    <message>
        <source>This is a base case: no further call is needed.</source>
        <translation>这是基本情形：无需再调用。</translation>
    </message>
    <message>
        <source>Are you facing a wall? Yes</source>
        <translation>你面前是墙吗？是</translation>
    </message>
    <message>
        <source>This way is a dead end, so no call is made.</source>
        <translation>这个方向是死路，所以不调用。</translation>
    </message>
    <message>
        <source>Is the ground ahead marked? Yes</source>
        <translation>前方地面有标记吗？有</translation>
    </message>
    <message>
        <source>The explorer has been there, so no call is made.</source>
        <translation>探险者去过那里，所以不调用。</translation>
    </message>
    <message>
        <source>Have you found the treasure? No</source>
        <translation>你找到宝藏了吗？没有</translation>
    </message>
    <message>
        <source>So the search goes on from this spot.</source>
        <translation>所以从这一格继续搜索。</translation>
    </message>
    <message>
        <source>Are you facing a wall? No</source>
        <translation>你面前是墙吗？不是</translation>
    </message>
    <message>
        <source>The way is open, but it may have been searched already.</source>
        <translation>路是通的，但可能已经搜过。</translation>
    </message>
    <message>
        <source>The spot is open and new, so it gets a call.</source>
        <translation>这一格畅通且没去过，值得调用一次。</translation>
    </message>
    <message>
        <source>After this third turn, the explorer faces the way they came.</source>
        <translation>第三次转向后，探险者面向来路。</translation>
    </message>
    <message>
        <source>The treasure is found, but the turns are still needed to face the way back.</source>
        <translation>宝藏已找到，但仍需转向才能面向归路。</translation>
    </message>
    <message>
        <source>No treasure that way, so try the next.</source>
        <translation>那个方向一无所获，试下一个。</translation>
    </message>
    <message>
        <source>traverseMaze() returns true</source>
        <translation>traverseMaze() 返回 true</translation>
    </message>
    <message>
        <source>traverseMaze() returns false</source>
        <translation>traverseMaze() 返回 false</translation>
    </message>
    <message>
        <source>The explorer is back at the start, and main gets the answer.</source>
        <translation>探险者回到起点，main 得到答案。</translation>
    </message>
    <message>
        <source>The treasure lies on the start, so no call was made.</source>
        <translation>宝藏就在起点，所以没有调用。</translation>
    </message>
    <message>
        <source>Walls surround the start, so no call was made.</source>
        <translation>起点四面是墙，所以没有调用。</translation>
    </message>
    <message>
        <source>You found it!</source>
        <translation>你找到了！</translation>
    </message>
    <message>
        <source>No treasure can be reached</source>
        <translation>能到达的地方没有宝藏</translation>
    </message>
    <message>
        <source>It took %1, the first included: one for each spot entered.</source>
        <translation>共 %1，包括第一次：每进入一格调用一次。</translation>
    </message>
    <message>
        <source>promises to search on from row %1, column %2, and come back</source>
        <translation>承诺从第 %1 行第 %2 列继续搜索并返回</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>no wall</source>
        <translation>无墙</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>有标记</translation>
    </message>
    <message>
        <source>no mark</source>
        <translation>无标记</translation>
    </message>
    <message>
        <source>At most %1, one for each spot. The treasure ends this search after %2.</source>
        <translation>最多 %1，每格一次。找到宝藏使这次搜索在 %2 次后结束。</translation>
    </message>
    <message>
        <source>You need a maze on paper, which the computer cannot see. Mark its start, and face an open spot.</source>
        <translation>你需要一个画在纸上的迷宫，电脑看不到它。标记起点，面向一个空格。</translation>
    </message>
    <message>
        <source>Its caller stores the result in “found” to finish line %1, and goes on at line %2.</source>
        <translation>调用者把它存入 found，执行完第 %1 行，从第 %2 行继续。</translation>
    </message>
    <message>
        <source>Entering every spot would take %1, but the treasure came first.</source>
        <translation>走遍所有格子需要 %1 次，但先找到了宝藏。</translation>
    </message>
    <message>
        <source>Entering every spot would take %1, but the rest cannot be reached.</source>
        <translation>走遍所有格子需要 %1 次，但其余格子无法到达。</translation>
    </message>
</context>
<context>
    <name>MazeControls</name>
    <message>
        <source>Which maze</source>
        <translation>选择迷宫</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>New</source>
        <translation>换一个</translation>
    </message>
    <message>
        <source>Generate the maze of the next seed</source>
        <translation>生成下一个种子的迷宫</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>宝藏</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>迷雾</translation>
    </message>
    <message>
        <source>Show only what the explorer has seen</source>
        <translation>只显示探险者见过的部分</translation>
    </message>
    <message>
        <source>&amp;Edit the maze</source>
        <translation>编辑迷宫(&amp;E)</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Draw walls, and move the start and the treasure (E)</source>
        <translation>画墙，移动起点和宝藏（E）</translation>
    </message>
    <message>
        <source>&amp;Fog</source>
        <translation>迷雾</translation>
    </message>
</context>
<context>
    <name>MazeDrawingText</name>
    <message>
        <source>On the call stack</source>
        <translation>在调用栈上</translation>
    </message>
    <message>
        <source>Marked, dead end</source>
        <translation>已标记，已放弃</translation>
    </message>
    <message>
        <source>Way to the treasure</source>
        <translation>通往宝藏的路</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>宝藏</translation>
    </message>
</context>
<context>
    <name>MazeEditBar</name>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;Save the maze…</source>
        <translation>保存迷宫(&amp;S)…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
</context>
<context>
    <name>MazeFamiliesText</name>
    <message>
        <source>The file does not say where the treasure is.</source>
        <translation>文件没有说明宝藏在哪里。</translation>
    </message>
    <message>
        <source>Give --treasure ROW,COLUMN or --no-treasure.</source>
        <translation>请给出 --treasure 行,列 或 --no-treasure。</translation>
    </message>
    <message>
        <source>%1 cannot be part of a maze. Save the maze as plain text.</source>
        <translation>%1 不能出现在迷宫中。请把迷宫存为纯文本。</translation>
    </message>
    <message>
        <source>This is not a maze: it has %1 different characters. A maze has only a few, for wall, floor, start and treasure.</source>
        <translation>这不是迷宫：它有 %1 种不同的字符，而迷宫只用几种来表示墙、地面、起点和宝藏。</translation>
    </message>
    <message>
        <source>The file does not say which of its characters are walls.</source>
        <translation>文件没有说明哪些字符是墙。</translation>
    </message>
    <message>
        <source>Name them with --wall.</source>
        <translation>请用 --wall 指定。</translation>
    </message>
    <message>
        <source>%1 has no meaning in this kind of maze.</source>
        <translation>%1 在这类迷宫中没有含义。</translation>
    </message>
    <message>
        <source>Use S for the start and T for treasure.</source>
        <translation>请用 S 表示起点，T 表示宝藏。</translation>
    </message>
    <message>
        <source>Change it, or name the walls with --wall.</source>
        <translation>请修改它，或用 --wall 指定墙。</translation>
    </message>
    <message>
        <source>%1,%2 lies outside the maze. Give a row from 0 to %3 and a column from 0 to %4.</source>
        <translation>%1,%2 在迷宫之外。行应为 0 至 %3，列应为 0 至 %4。</translation>
    </message>
    <message>
        <source>%1,%2 is a wall. Give an open cell, as row,column from 0.</source>
        <translation>%1,%2 是墙。请以“行,列”给出一个空格，从 0 起算。</translation>
    </message>
    <message>
        <source>this is a second start.</source>
        <translation>这是第二个起点。</translation>
    </message>
    <message>
        <source>Keep just one, or choose with --start ROW,COLUMN.</source>
        <translation>请只保留一个，或用 --start 行,列 选择。</translation>
    </message>
    <message>
        <source>The maze has no start.</source>
        <translation>迷宫没有起点。</translation>
    </message>
    <message>
        <source>Mark one, or give --start ROW,COLUMN.</source>
        <translation>请标出一个，或给出 --start 行,列。</translation>
    </message>
</context>
<context>
    <name>MazeGalleryText</name>
    <message>
        <source>Worked example</source>
        <translation>例题</translation>
    </message>
    <message>
        <source>There are three calls, and each returns true to its caller.</source>
        <translation>三次调用层层深入，每个都把 true 交还给上一个。</translation>
    </message>
    <message>
        <source>A loop</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>Without the marks, the explorer would go in circles for ever.</source>
        <translation>没有标记，探险者会永远绕着柱子转。</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>无法到达</translation>
    </message>
    <message>
        <source>To be sure that there is no way, the search must try every spot it can reach.</source>
        <translation>要确定无路可通，搜索必须试遍能到达的每一格。</translation>
    </message>
    <message>
        <source>Start in the middle</source>
        <translation>从中间出发</translation>
    </message>
    <message>
        <source>One call covers one direction, so main may have to call four times.</source>
        <translation>一次调用只管一个方向，所以 main 可能要调用四次。</translation>
    </message>
    <message>
        <source>Worst case, 10 × 20</source>
        <translation>最坏情况，10 × 20</translation>
    </message>
    <message>
        <source>With no treasure to stop it, the search makes one call for each of the 200 cells.</source>
        <translation>没有宝藏让它停下，搜索会为 200 个格子各调用一次。</translation>
    </message>
    <message>
        <source>A near miss</source>
        <translation>擦肩而过</translation>
    </message>
    <message>
        <source>Ahead is tried before right, so the search passes the treasure and finds it last.</source>
        <translation>先向前后向右，所以搜索与宝藏擦肩而过，最后才找到。</translation>
    </message>
</context>
<context>
    <name>MazeGuideBar</name>
    <message>
        <source>Yes (Y)</source>
        <translation>是（Y）</translation>
    </message>
    <message>
        <source>No (N)</source>
        <translation>否（N）</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Take back the last answer (Backspace)</source>
        <translation>撤回上一个回答（退格键）</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
</context>
<context>
    <name>MazeImportDialog</name>
    <message>
        <source>What does this maze mean?</source>
        <translation>这个迷宫该如何理解？</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>row,column</source>
        <translation>行,列</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>宝藏</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>MazeLesson</name>
    <message>
        <source>This option needs a maze file. Add --file.</source>
        <translation>它用于描述迷宫文件。请用 --file 指定一个。</translation>
    </message>
    <message>
        <source>Answers need a guided search. Add --ask.</source>
        <translation>它们用于引导式搜索。请加上 --ask。</translation>
    </message>
    <message>
        <source>%1 is not allowed. Give a row and a column from 0, such as 2,5.</source>
        <translation>不允许 %1。请给出从 0 起算的行和列，如 2,5。</translation>
    </message>
    <message>
        <source>Give at least one character.</source>
        <translation>请至少给出一个字符。</translation>
    </message>
    <message>
        <source>Give a y or an n for each answer, and at most %1 of them.</source>
        <translation>每个回答写一个 y 或 n，最多 %1 个。</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Exhaustive search with marks and backtracking</source>
        <translation>带标记和回溯的穷举搜索</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>number of rows, 1 to %1</source>
        <translation>行数，1 至 %1</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>number of columns, 1 to %1</source>
        <translation>列数，1 至 %1</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>chooses the generated maze</source>
        <translation>决定生成的迷宫</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>generate a maze with loops</source>
        <translation>生成带环路的迷宫</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>宝藏</translation>
    </message>
    <message>
        <source>take the treasure out</source>
        <translation>拿走宝藏</translation>
    </message>
    <message>
        <source>Worked example</source>
        <translation>例题</translation>
    </message>
    <message>
        <source>use the worked example</source>
        <translation>使用例题</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>图库</translation>
    </message>
    <message>
        <source>example, loop, unreachable, middle, worst or near-miss</source>
        <translation>example、loop、unreachable、middle、worst 或 near-miss</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>read a maze from a text file or a picture</source>
        <translation>从文本文件或图片读取迷宫</translation>
    </message>
    <message>
        <source>the maze itself, as text</source>
        <translation>同上，直接给出内容</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>the file&apos;s walls; all else is floor</source>
        <translation>文件中表示墙的字符；其余都是地面</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>the start&apos;s row and column, from 0</source>
        <translation>起点的行和列，从 0 起算</translation>
    </message>
    <message>
        <source>the treasure&apos;s row and column</source>
        <translation>宝藏的行和列</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>迷雾</translation>
    </message>
    <message>
        <source>show only what the explorer has seen</source>
        <translation>只显示探险者见过的部分</translation>
    </message>
    <message>
        <source>Be guided</source>
        <translation>接受指引</translation>
    </message>
    <message>
        <source>you answer the questions, about a maze of your own</source>
        <translation>由你根据自己的迷宫回答问题</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>with --ask: the answers so far, such as nyn</source>
        <translation>配合 --ask：目前的回答，如 nyn</translation>
    </message>
    <message>
        <source>Stop marking the ground</source>
        <translation>不再在地上做标记</translation>
    </message>
    <message>
        <source>Without marks, a maze may have at most %1 open spots. Choose a smaller one.</source>
        <translation>不做标记时，迷宫最多有 %1 个空格。请选择较小的。</translation>
    </message>
</context>
<context>
    <name>MazeQuestions</name>
    <message>
        <source>Nothing: the program ends first</source>
        <translation>不返回：程序先结束了</translation>
    </message>
    <message>
        <source>What will this call return?</source>
        <translation>这次调用会返回什么？</translation>
    </message>
    <message>
        <source>%1 has just begun, and is about to step onto that spot.</source>
        <translation>%1 刚刚开始，即将踏上那一格。</translation>
    </message>
    <message>
        <source>The treasure is on its spot or further on, and every call on the way back returns true.</source>
        <translation>宝藏在它这一格或更远处，归途上的每个调用都把 true 传回去。</translation>
    </message>
    <message>
        <source>The call that finds the treasure returns true. Each caller stores that in “found”, and returns it too.</source>
        <translation>找到宝藏的调用返回 true，每个调用者把它存入 found 后再依次返回。</translation>
    </message>
    <message>
        <source>Finding the treasure ends one call. Each of the others must still come back and return.</source>
        <translation>找到宝藏只结束一个调用。其他调用仍须走回来并返回。</translation>
    </message>
    <message>
        <source>No treasure can be reached from its spot without crossing a mark.</source>
        <translation>从它这一格出发，不越过标记就到不了宝藏。</translation>
    </message>
    <message>
        <source>This call has its own “found”. It stays false even if another call finds the treasure later.</source>
        <translation>它的 found 是自己的，即使别的调用后来找到宝藏也仍是 false。</translation>
    </message>
    <message>
        <source>A dead end ends one call, which returns false. Its caller then tries another way.</source>
        <translation>死路结束一个调用，它返回 false，调用者再试别的方向。</translation>
    </message>
    <message>
        <source>Which call comes next?</source>
        <translation>下一个调用是哪个？</translation>
    </message>
    <message>
        <source>%1 has just returned from a dead end.</source>
        <translation>%1 刚从死路返回。</translation>
    </message>
    <message>
        <source>Calls return until one still has an open, unmarked way to try.</source>
        <translation>调用逐层退出，直到某个调用还有畅通且未标记的路可试。</translation>
    </message>
    <message>
        <source>None: the program ends here</source>
        <translation>没有：程序到此结束</translation>
    </message>
    <message>
        <source>A dead end ends one call. The waiting calls still have ways to try.</source>
        <translation>死路只结束一个调用。等待中的调用还有路可试。</translation>
    </message>
    <message>
        <source>The call for that spot is still active. Going back to it takes a return, not a call.</source>
        <translation>那一格的调用仍在活动。回到它靠的是返回，不是调用。</translation>
    </message>
    <message>
        <source>The search does not start again. It goes on from the waiting calls.</source>
        <translation>搜索不会从头开始，而是从等待中的调用继续。</translation>
    </message>
</context>
<context>
    <name>MazeReaderText</name>
    <message>
        <source>The picture is damaged (%1). Save it again.</source>
        <translation>图片已损坏（%1）。请重新保存。</translation>
    </message>
    <message>
        <source>This is not a maze. A maze is a grid of characters in plain text, such as # for walls, . for floor and S for the start.</source>
        <translation>这不是迷宫。迷宫是纯文本的字符网格，例如 # 表示墙，. 表示地面，S 表示起点。</translation>
    </message>
    <message>
        <source>This is a folder. Name a maze file.</source>
        <translation>这是文件夹。请指定迷宫文件。</translation>
    </message>
    <message>
        <source>It cannot be opened (%1). Check the name.</source>
        <translation>无法打开（%1）。请检查名称。</translation>
    </message>
    <message>
        <source>It is larger than any maze file, which is at most %1 MiB.</source>
        <translation>文件过大，迷宫文件最多 %1 MiB。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>MazeRun</name>
    <message>
        <source>max. %1</source>
        <translation>最多 %1</translation>
    </message>
    <message>
        <source>Recurrence</source>
        <translation>递推式</translation>
    </message>
    <message>
        <source>C(spot) = 1 + sum of C(next)</source>
        <translation>C(格) = 1 + C(下一格) 之和</translation>
    </message>
    <message>
        <source>C(first spot) = %1</source>
        <translation>C(第一格) = %1</translation>
    </message>
    <message>
        <source>Closed form</source>
        <translation>通项公式</translation>
    </message>
    <message>
        <source>one call for each spot entered</source>
        <translation>每进入一格调用一次</translation>
    </message>
    <message>
        <source>%1, of at most %2</source>
        <translation>%1，最多 %2</translation>
    </message>
    <message>
        <source>Calls for n open spots</source>
        <translation>n 个空格的调用数</translation>
    </message>
    <message>
        <source>at most n</source>
        <translation>最多 n</translation>
    </message>
    <message>
        <source>north</source>
        <translation>北</translation>
    </message>
    <message>
        <source>east</source>
        <translation>东</translation>
    </message>
    <message>
        <source>south</source>
        <translation>南</translation>
    </message>
    <message>
        <source>west</source>
        <translation>西</translation>
    </message>
    <message>
        <source>The explorer is at row %1, column %2, and faces %3.</source>
        <translation>探险者在第 %1 行第 %2 列，面朝%3。</translation>
    </message>
</context>
<context>
    <name>MazeSearch</name>
    <message>
        <source>There is not enough memory for a maze this large. Try a smaller one.</source>
        <translation>内存不足，无法处理这么大的迷宫。请试试较小的。</translation>
    </message>
</context>
<context>
    <name>MazeSolverText</name>
    <message>
        <source>Promise: searches ahead, comes back, and says if it found treasure.</source>
        <translation>承诺：向前搜索，回到原处，并报告是否找到宝藏。</translation>
    </message>
</context>
<context>
    <name>MazeStage</name>
    <message>
        <source>Drag to draw walls or move a marker. Keys: Tab to here, then arrows and Return</source>
        <translation>拖动可画墙或移动起点、宝藏。键盘：Tab 到此处，再用方向键和回车</translation>
    </message>
</context>
<context>
    <name>MazeWalk</name>
    <message>
        <source>There is no treasure here to pick up.</source>
        <translation>这里没有宝藏可拿。</translation>
    </message>
    <message>
        <source>That step leads into a wall.</source>
        <translation>这一步会撞墙。</translation>
    </message>
    <message>
        <source>That step leads onto a spot that is marked already, and is not the way back.</source>
        <translation>这一步走到了已标记的格子，而它不是归路。</translation>
    </message>
</context>
<context>
    <name>MeasuredGrowth</name>
    <message>
        <source>%1 is not allowed. Give SIZE:CALLS:DEPTH for up to %2 rising sizes, with commas between them.</source>
        <translation>不允许 %1。请为最多 %2 个递增的规模给出 SIZE:CALLS:DEPTH，用逗号分隔。</translation>
    </message>
    <message>
        <source>Calls for size n</source>
        <translation>规模 n 的调用次数</translation>
    </message>
</context>
<context>
    <name>MissingIncludesText</name>
    <message>
        <source>%1 needs the line #include &lt;%2&gt; at the top of the file.</source>
        <translation>使用 %1 需要在文件开头加上 #include &lt;%2&gt;。</translation>
    </message>
    <message>
        <source>Write std::%1, or add the line: using namespace std;</source>
        <translation>请写成 std::%1，或加上这一行：using namespace std;</translation>
    </message>
</context>
<context>
    <name>Motion</name>
    <message>
        <source>%1 (this one included), shown as one.</source>
        <translation>%1（含本次），合为一步显示。</translation>
    </message>
    <message>
        <source>Back to the start of %1</source>
        <translation>回到 %1 的开头</translation>
    </message>
    <message>
        <source>%1 and %2, undone as one.</source>
        <translation>%1和 %2，一并撤销。</translation>
    </message>
    <message>
        <source>Back to before %1</source>
        <translation>回到 %1 之前</translation>
    </message>
    <message>
        <source>%1 keeps its promise</source>
        <translation>%1 兑现了承诺</translation>
    </message>
    <message>
        <source>%1 keeps its promise and returns %2</source>
        <translation>%1 兑现承诺并返回 %2</translation>
    </message>
    <message>
        <source>%1 (this one included) and %2, shown as one.</source>
        <translation>%1（含本次）和 %2，合为一步显示。</translation>
    </message>
</context>
<context>
    <name>MoveTemplate</name>
    <message>
        <source>Read as “%1”, with the pegs %2.</source>
        <translation>按“%1”读取，柱子为 %2。</translation>
    </message>
    <message>
        <source>The goal is taken to be the peg of the last move.</source>
        <translation>以最后一次移动到达的柱子为目标。</translation>
    </message>
    <message>
        <source>The target is taken to come first, since the moves are legal only that way.</source>
        <translation>按目标柱在前来理解，因为只有这样移动才合规则。</translation>
    </message>
</context>
<context>
    <name>MovesCommandText</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 has no minimum number of moves. Use the count command.</source>
        <translation>%1 不是有最少移动次数的谜题。请使用 count 命令。</translation>
    </message>
</context>
<context>
    <name>Mp4Writer</name>
    <message>
        <source>This ffmpeg has no H.264 encoder (libx264), so it cannot make an MP4. Install an ffmpeg that has one, or export a GIF.</source>
        <translation>这个 ffmpeg 没有 H.264 编码器（libx264），无法生成 MP4。请安装带该编码器的 ffmpeg，或导出 GIF。</translation>
    </message>
    <message>
        <source>it gave no reason</source>
        <translation>它没有给出原因</translation>
    </message>
    <message>
        <source>ffmpeg failed (%1), and nothing was changed. Free some space, or choose another folder.</source>
        <translation>ffmpeg 失败（%1），未作任何更改。请释放空间，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>ffmpeg failed (%1), and nothing was changed. A GIF needs no ffmpeg.</source>
        <translation>ffmpeg 失败（%1），未作任何更改。导出 GIF 不需要 ffmpeg。</translation>
    </message>
    <message>
        <source>An MP4 needs the program ffmpeg, from ffmpeg.org, which is not installed. %1 A GIF needs nothing more.</source>
        <translation>MP4 需要 ffmpeg 程序（来自 ffmpeg.org），但它尚未安装。%1 GIF 不需要其他程序。</translation>
    </message>
</context>
<context>
    <name>NavigationText</name>
    <message>
        <source>No step of this run is on line %1.</source>
        <translation>这次运行没有哪一步在第 %1 行。</translation>
    </message>
    <message>
        <source>Line %1 does not run again.</source>
        <translation>第 %1 行不会再执行。</translation>
    </message>
    <message>
        <source>No base case is left in this run.</source>
        <translation>这次运行后面没有基本情形了。</translation>
    </message>
    <message>
        <source>No return is left in this run.</source>
        <translation>这次运行后面没有返回了。</translation>
    </message>
</context>
<context>
    <name>NotesWindow</name>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>The next picture</source>
        <translation>下一幅画面</translation>
    </message>
</context>
<context>
    <name>OptionsText</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 至 %2 的整数</translation>
    </message>
    <message>
        <source>a number such as -2.5, from -1e100 to 1e100</source>
        <translation>-1e100 至 1e100 的数，如 -2.5</translation>
    </message>
    <message>
        <source>a number above zero such as 0.5, from 1e-200 to 1e100</source>
        <translation>1e-200 至 1e100 的正数，如 0.5</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>It cannot be used together with --%1. Leave one out.</source>
        <translation>不能与 --%1 同时使用。请去掉一个。</translation>
    </message>
    <message>
        <source>%1 is not allowed. Give %2.</source>
        <translation>不允许 %1。请给出%2。</translation>
    </message>
</context>
<context>
    <name>OutputJudgeText</name>
    <message>
        <source>The output ends before line %1, which should be %2.</source>
        <translation>输出在第 %1 行之前就结束了，该行应为 %2。</translation>
    </message>
    <message>
        <source>Line %1 is %2, but the output should have ended.</source>
        <translation>第 %1 行是 %2，但输出本应已经结束。</translation>
    </message>
    <message>
        <source>Line %1 is %2, and should be %3.</source>
        <translation>第 %1 行是 %2，应为 %3。</translation>
    </message>
    <message>
        <source>Case %1: %2</source>
        <translation>用例 %1：%2</translation>
    </message>
    <message>
        <source>Its output is right in every case.</source>
        <translation>所有用例的输出都正确。</translation>
    </message>
</context>
<context>
    <name>ParsedMoves</name>
    <message>
        <source>Write a move as the program does, with {from} and {to} once each, and {disc} if it names the disc.</source>
        <translation>请按程序的写法写出一次移动，{from} 和 {to} 各一次；若写出圆盘编号，再加上 {disc}。</translation>
    </message>
    <message>
        <source>Give the names of the start, the spare and the goal, such as left,middle,right.</source>
        <translation>请给出起点、辅助柱和目标的名称，例如 左,中,右。</translation>
    </message>
</context>
<context>
    <name>PictureTask</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>Position</name>
    <message>
        <source>%1 is not a position. Give start, end, step:K, call:K, move:K, return:K or output:K, where K is a whole number.</source>
        <translation>%1 不是位置。请使用 start、end、step:K、call:K、move:K、return:K 或 output:K，其中 K 为整数。</translation>
    </message>
    <message>
        <source>This run makes no call. Give start or end.</source>
        <translation>这次运行没有调用。请使用 start 或 end。</translation>
    </message>
    <message>
        <source>This run has no step %1. Give a step from %2 to %3.</source>
        <translation>这次运行没有第 %1 步。请给出 %2 至 %3。</translation>
    </message>
    <message>
        <source>This run has no call %1. Give a call from %2 to %3.</source>
        <translation>这次运行没有第 %1 次调用。请给出 %2 至 %3。</translation>
    </message>
    <message>
        <source>This run has no move %1. Give a move from %2 to %3.</source>
        <translation>这次运行没有第 %1 次移动。请给出 %2 至 %3。</translation>
    </message>
    <message>
        <source>This run prints no line %1. Give a line from %2 to %3.</source>
        <translation>这次运行没有输出第 %1 行。请给出 %2 至 %3。</translation>
    </message>
    <message>
        <source>that large</source>
        <translation>那么多</translation>
    </message>
    <message>
        <source>Call %1 never returns. Give end.</source>
        <translation>第 %1 次调用从不返回。请使用 end。</translation>
    </message>
</context>
<context>
    <name>PractiseMenu</name>
    <message>
        <source>Pr&amp;actise</source>
        <translation>练习(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Break it</source>
        <translation>改坏它(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Predict</source>
        <translation>预测(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Do it yourself</source>
        <translation>自己动手(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Fix it: use correct code</source>
        <translation>恢复正确的代码(&amp;S)</translation>
    </message>
    <message>
        <source>Go back to the correct code</source>
        <translation>恢复代码应有的样子</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>练习卷(&amp;W)…</translation>
    </message>
</context>
<context>
    <name>PreparedProgram</name>
    <message>
        <source>Compiling took longer than the limit of %1 seconds.</source>
        <translation>编译超过了 %1 秒的时限。</translation>
    </message>
</context>
<context>
    <name>PresentMenu</name>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Screen</source>
        <translation>屏幕(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Example lectures</source>
        <translation>示例讲义(&amp;E)</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Full screen, for the projector (F5)</source>
        <translation>全屏，用于投影（F5）</translation>
    </message>
    <message>
        <source>&amp;Leave the full screen</source>
        <translation>退出全屏(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Blank the screen</source>
        <translation>黑屏(&amp;B)</translation>
    </message>
    <message>
        <source>Show &amp;totals</source>
        <translation>显示总数(&amp;T)</translation>
    </message>
    <message>
        <source>Show the &amp;code&apos;s lines</source>
        <translation>显示代码行(&amp;C)</translation>
    </message>
    <message>
        <source>Show &amp;future calls</source>
        <translation>显示后续调用(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Add this view as a stop</source>
        <translation>将此视图添加为站点(&amp;A)</translation>
    </message>
    <message>
        <source>Add view</source>
        <translation>添加视图</translation>
    </message>
    <message>
        <source>Add what the window shows as a stop (Ctrl+T)</source>
        <translation>把窗口显示的内容添加为站点（Ctrl+T）</translation>
    </message>
    <message>
        <source>&amp;Next stop</source>
        <translation>下一站点(&amp;N)</translation>
    </message>
    <message>
        <source>P&amp;revious stop</source>
        <translation>上一站点(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo the lecture&apos;s last change</source>
        <translation>撤销对讲义的上次更改(&amp;U)</translation>
    </message>
    <message>
        <source>Add a &amp;question here…</source>
        <translation>在此添加问题(&amp;Q)…</translation>
    </message>
</context>
<context>
    <name>ProgramCaptions</name>
    <message>
        <source>Step through %1</source>
        <translation>单步执行 %1</translation>
    </message>
    <message>
        <source>Each call, line and return of its own functions is a step.</source>
        <translation>它自己的函数的每次调用、每一行和每次返回都是一步。</translation>
    </message>
    <message>
        <source>%1 begins</source>
        <translation>%1 开始</translation>
    </message>
    <message>
        <source>No other call is active.</source>
        <translation>没有其他活动的调用。</translation>
    </message>
    <message>
        <source>It gets its own variables, while %1 waits at line %2.</source>
        <translation>它有自己的变量，%1 则在第 %2 行等待。</translation>
    </message>
    <message>
        <source>No other call is waiting.</source>
        <translation>没有其他调用在等待。</translation>
    </message>
    <message>
        <source>%1 ends without returning</source>
        <translation>%1 未经返回就退出了</translation>
    </message>
    <message>
        <source>An exception or a jump is taking calls off the stack.</source>
        <translation>异常或跳转正沿着栈向下传递。</translation>
    </message>
    <message>
        <source>%1 returns %2</source>
        <translation>%1 返回 %2</translation>
    </message>
    <message>
        <source>%1 ends without a value</source>
        <translation>%1 结束时没有返回值</translation>
    </message>
    <message>
        <source>It has reached its last } with no return statement, so its caller gets a random value.</source>
        <translation>它没有执行 return 就到了右花括号，所以调用者得到的值是不确定的。</translation>
    </message>
    <message>
        <source>%1 returns</source>
        <translation>%1 返回</translation>
    </message>
    <message>
        <source>Print an empty line</source>
        <translation>输出一个空行</translation>
    </message>
    <message>
        <source>Print: %1</source>
        <translation>输出：%1</translation>
    </message>
    <message>
        <source>Line %1 calls %2</source>
        <translation>第 %1 行调用 %2</translation>
    </message>
    <message>
        <source>It was printed by %1.</source>
        <translation>由 %1 输出。</translation>
    </message>
    <message>
        <source>It was printed by %1, which %2 called.</source>
        <translation>由 %2 调用的 %1 输出。</translation>
    </message>
    <message>
        <source>Move %1 is not allowed</source>
        <translation>第 %1 次移动不合规则</translation>
    </message>
    <message>
        <source>%1 runs without steps: %2.</source>
        <translation>%1 运行时不显示步骤：%2。</translation>
    </message>
    <message>
        <source>The Functions menu lists more.</source>
        <translation>“函数”菜单列出了更多。</translation>
    </message>
    <message>
        <source>%1 goes on with the rest of line %2.</source>
        <translation>%1 继续执行第 %2 行的其余部分。</translation>
    </message>
    <message>
        <source>%1 finishes line %2 and goes on at line %3.</source>
        <translation>%1 执行完第 %2 行，从第 %3 行继续。</translation>
    </message>
    <message>
        <source>Back in %1, the line now reads: %2</source>
        <translation>回到 %1，这一行现在是：%2</translation>
    </message>
    <message>
        <source>%1 is in the cache</source>
        <translation>%1 已在缓存中</translation>
    </message>
    <message>
        <source>The function does not run again.</source>
        <translation>函数不会再次运行。</translation>
    </message>
    <message>
        <source>%1 goes on</source>
        <translation>%1 继续</translation>
    </message>
    <message>
        <source>The generator is asked for its next value. It has kept its variables.</source>
        <translation>生成器被要求给出下一个值。它保留了自己的变量。</translation>
    </message>
    <message>
        <source>%1 yields %2</source>
        <translation>%1 产出 %2</translation>
    </message>
    <message>
        <source>It leaves the stack, and keeps its place until it is asked again.</source>
        <translation>它离开调用栈，并记住当前位置，直到再次被请求。</translation>
    </message>
    <message>
        <source>The turtle draws stroke %1</source>
        <translation>海龟画第 %1 笔</translation>
    </message>
</context>
<context>
    <name>ProgramControls</name>
    <message>
        <source>Which program</source>
        <translation>选择程序</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Choose which functions are shown</source>
        <translation>选择显示哪些函数</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>the call tree</source>
        <translation>调用树</translation>
    </message>
    <message>
        <source>Hanoi</source>
        <translation>汉诺塔</translation>
    </message>
    <message>
        <source>adjacent Hanoi</source>
        <translation>相邻汉诺塔</translation>
    </message>
    <message>
        <source>a line of heights</source>
        <translation>高度折线</translation>
    </message>
    <message>
        <source>the open maze</source>
        <translation>当前迷宫</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Compile the program and run it with your permissions (Ctrl+R)</source>
        <translation>编译程序并以你的权限运行（Ctrl+R）</translation>
    </message>
    <message>
        <source>&amp;Input…</source>
        <translation>输入(&amp;I)…</translation>
    </message>
    <message>
        <source>Input…</source>
        <translation>输入…</translation>
    </message>
    <message>
        <source>What the program reads, and its arguments (Ctrl+I)</source>
        <translation>程序读取的内容及其参数（Ctrl+I）</translation>
    </message>
    <message>
        <source>&amp;Edit a copy…</source>
        <translation>编辑副本(&amp;E)…</translation>
    </message>
    <message>
        <source>Edit a copy…</source>
        <translation>编辑副本…</translation>
    </message>
    <message>
        <source>Save the source in a folder of yours, to change it and run it</source>
        <translation>把源代码存到你的文件夹，以便修改和运行</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Pin or hide a variable on the stage, or change its form</source>
        <translation>在舞台上固定或隐藏变量，或改变其形式</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>The source is not UTF-8. Choose how its letters are read</source>
        <translation>源文件不是 UTF-8。请选择如何读取其中的文字</translation>
    </message>
    <message>
        <source>What the stage shows</source>
        <translation>舞台显示的内容</translation>
    </message>
    <message>
        <source>its data</source>
        <translation>它的数据</translation>
    </message>
    <message>
        <source>Type a value and press Enter, or choose one of those that need no compiler</source>
        <translation>输入一个值后按 Enter，或选择一个不需要编译器的值</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Change the program here (F2)</source>
        <translation>在这里修改程序 (F2)</translation>
    </message>
</context>
<context>
    <name>ProgramExamplesText</name>
    <message>
        <source>Factorial</source>
        <translation>阶乘</translation>
    </message>
    <message>
        <source>Fibonacci</source>
        <translation>斐波那契数</translation>
    </message>
    <message>
        <source>Fibonacci with a memo</source>
        <translation>带备忘录的斐波那契数</translation>
    </message>
    <message>
        <source>Merge sort</source>
        <translation>归并排序</translation>
    </message>
    <message>
        <source>Permutations</source>
        <translation>全排列</translation>
    </message>
    <message>
        <source>N queens</source>
        <translation>N 皇后</translation>
    </message>
    <message>
        <source>Starter: Hanoi</source>
        <translation>模板：汉诺塔</translation>
    </message>
    <message>
        <source>Starter: adjacent Hanoi</source>
        <translation>模板：相邻汉诺塔</translation>
    </message>
    <message>
        <source>Starter: fractal line</source>
        <translation>模板：分形线</translation>
    </message>
    <message>
        <source>Starter: maze</source>
        <translation>模板：迷宫</translation>
    </message>
    <message>
        <source>Paths with a memo table</source>
        <translation>用备忘表数路径</translation>
    </message>
    <message>
        <source>Binary search</source>
        <translation>二分查找</translation>
    </message>
    <message>
        <source>Quicksort</source>
        <translation>快速排序</translation>
    </message>
    <message>
        <source>Subsets</source>
        <translation>子集</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>数独</translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation>泛洪填充</translation>
    </message>
    <message>
        <source>Reversing a list</source>
        <translation>反转链表</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>二叉搜索树</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>圆盘数</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>字母</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>第一行</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>结点数</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Memoisation</source>
        <translation>记忆化</translation>
    </message>
    <message>
        <source>Divide and conquer</source>
        <translation>分治</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>回溯</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>绘图</translation>
    </message>
    <message>
        <source>This example takes no argument.</source>
        <translation>这个示例没有参数。</translation>
    </message>
    <message>
        <source>This example is recorded only with: %1.</source>
        <translation>这个示例只录制了：%1。</translation>
    </message>
</context>
<context>
    <name>ProgramInputDialog</name>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>What the program reads, as you would type it:</source>
        <translation>程序读取的内容，照你键入的样子写：</translation>
    </message>
    <message>
        <source>Arguments, if it takes any:</source>
        <translation>参数（如果需要）：</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>The file calls none of its functions. The call to make:</source>
        <translation>文件没有调用它的任何函数。要进行的调用：</translation>
    </message>
    <message>
        <source>For example: fib(6)</source>
        <translation>例如：fib(6)</translation>
    </message>
</context>
<context>
    <name>ProgramLesson</name>
    <message>
        <source>My program</source>
        <translation>我的程序</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>leave a helper function out; repeatable</source>
        <translation>略去一个辅助函数；可重复</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>show a source without running it</source>
        <translation>显示源文件但不运行</translation>
    </message>
    <message>
        <source>a recorded run, as a lecture holds it</source>
        <translation>录制的运行，即讲义中保存的形式</translation>
    </message>
    <message>
        <source>The program has no function %1. Give one of: %2.</source>
        <translation>程序中没有函数 %1。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>%1 is not a known encoding. Give one such as windows-1252, GBK or Shift_JIS.</source>
        <translation>%1 不是已知的编码。请给出 windows-1252、GBK 或 Shift_JIS 之类的名称。</translation>
    </message>
    <message>
        <source>what the stage shows: %1</source>
        <translation>舞台显示的内容：%1</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>how the data stage shows it: %1; repeatable</source>
        <translation>数据舞台如何显示它：%1；可重复</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>of a source and its output, if that is not UTF-8</source>
        <translation>源文件及其输出的编码（若不是 UTF-8）</translation>
    </message>
    <message>
        <source>The program has no variable %1.</source>
        <translation>程序中没有变量 %1。</translation>
    </message>
    <message>
        <source>Step through your own C, C++, Python or Java</source>
        <translation>单步执行你自己的 C、C++、Python 或 Java</translation>
    </message>
    <message>
        <source>Argument</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>what the example works on, such as 10</source>
        <translation>示例处理的内容，例如 10</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增长</translation>
    </message>
    <message>
        <source>measured growth, as SIZE:CALLS:DEPTH,…</source>
        <translation>测得的增长，格式为 SIZE:CALLS:DEPTH,…</translation>
    </message>
</context>
<context>
    <name>ProgramMenusText</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Always show</source>
        <translation>始终显示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>As a row</source>
        <translation>显示为一行</translation>
    </message>
    <message>
        <source>As bars</source>
        <translation>显示为柱状图</translation>
    </message>
    <message>
        <source>As a square grid</source>
        <translation>显示为方形网格</translation>
    </message>
    <message>
        <source>As columns on a board</source>
        <translation>显示为棋盘上的列</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>显示为文本</translation>
    </message>
    <message>
        <source>%1 runs without steps: %2</source>
        <translation>%1 运行时不显示步骤：%2</translation>
    </message>
    <message>
        <source>No variable exists at this step</source>
        <translation>这一步没有任何变量</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊文</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
</context>
<context>
    <name>ProgramQuestions</name>
    <message>
        <source>With the same arguments, the calls would never reach a base case.</source>
        <translation>实参不变，调用就永远到不了基本情形。</translation>
    </message>
    <message>
        <source>That call is made too, but only after this one has returned.</source>
        <translation>那个调用也会发生，但要等这个返回之后。</translation>
    </message>
    <message>
        <source>The new call makes that call. This one does not.</source>
        <translation>那是新调用发出的，不是这个调用。</translation>
    </message>
    <message>
        <source>Those are the values of a call that has returned. This call has kept its own.</source>
        <translation>那是已返回的调用的值。这个调用保留着自己的值。</translation>
    </message>
    <message>
        <source>An earlier call does not start again. It is waiting.</source>
        <translation>不会回到更早的调用。那个调用正在等待。</translation>
    </message>
    <message>
        <source>Trust what its own calls return, and then finish its last line with those values.</source>
        <translation>信任它的各个调用的返回值，再用这些值算完最后一行。</translation>
    </message>
    <message>
        <source>That is what the first base case returns. The waiting calls still use that value.</source>
        <translation>那是第一个基本情形的返回值。等待中的调用还要继续处理它。</translation>
    </message>
    <message>
        <source>That is what its first recursive call returns. This call still has work to do.</source>
        <translation>那是它第一个递归调用的返回值。这个调用还要继续处理它。</translation>
    </message>
    <message>
        <source>That is what its caller returns, later, from its own values.</source>
        <translation>那是调用者稍后用自己的值算出的返回值。</translation>
    </message>
    <message>
        <source>Nothing: the program ends first</source>
        <translation>不返回：程序先结束了</translation>
    </message>
    <message>
        <source>A base case ends one call. Each of the others must still return.</source>
        <translation>基本情形只结束一个调用。其他调用仍须各自返回。</translation>
    </message>
    <message>
        <source>What will this call return?</source>
        <translation>这次调用会返回什么？</translation>
    </message>
    <message>
        <source>%1 has just begun.</source>
        <translation>%1 刚刚开始。</translation>
    </message>
</context>
<context>
    <name>ProgramRun</name>
    <message>
        <source>In a normal build, this program would crash: its stack of %1 KiB would overflow at about depth %2, in %3. It ran here only because Recursion Lab gives it a larger stack.</source>
        <translation>按通常方式编译运行时，这个程序会崩溃：它 %1 KiB 的栈会在深度约 %2 处、%3 中溢出。它在这里能运行，只因为 Recursion Lab 给了它更大的栈。</translation>
    </message>
    <message>
        <source>%1 reached line %2 without returning a value. What the program does next is undefined, and may differ from build to build.</source>
        <translation>%1 执行到第 %2 行却没有返回值。此后程序的行为不确定，不同的编译可能不同。</translation>
    </message>
    <message>
        <source>with main</source>
        <translation>含 main</translation>
    </message>
    <message>
        <source>uses the result that call %1 worked out</source>
        <translation>使用第 %1 次调用算出的结果</translation>
    </message>
    <message>
        <source>has the same arguments as call %1</source>
        <translation>实参与第 %1 次调用相同</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复</translation>
    </message>
    <message numerus="yes">
        <source>%1 piece(s) of the line are final.</source>
        <translation>
            <numerusform>线已有 %1 段确定。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not UTF-8, so some of its letters look wrong here. It runs as it is. To read it, name its encoding in the Encoding menu or with --encoding.</source>
        <translation>%1 不是 UTF-8，因此有些文字在这里显示不正确。程序会按原样运行。要正常阅读，请在“编码”菜单中或用 --encoding 指定其编码。</translation>
    </message>
    <message>
        <source>uses a result from its cache</source>
        <translation>使用缓存中的结果</translation>
    </message>
    <message numerus="yes">
        <source>The turtle has drawn %1 stroke(s).</source>
        <translation>
            <numerusform>海龟已画了 %1 笔。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgramRunner</name>
    <message>
        <source>Without running it, this example plays only with: %1.</source>
        <translation>不实际运行时，这个示例只能使用：%1。</translation>
    </message>
    <message>
        <source>%1 calls none of its functions. Give the call to make, such as fib(6).</source>
        <translation>%1 没有调用它的任何函数。请给出要进行的调用，例如 fib(6)。</translation>
    </message>
    <message>
        <source>A maze that answers a program may have at most %1 open spots. Choose a smaller one.</source>
        <translation>回答程序提问的迷宫最多有 %1 个空格。请选择较小的。</translation>
    </message>
</context>
<context>
    <name>ProgramTrace</name>
    <message>
        <source>its braces come from a macro</source>
        <translation>它的花括号来自宏</translation>
    </message>
    <message>
        <source>its whole body is a try block</source>
        <translation>它的整个函数体是一个 try 块</translation>
    </message>
    <message>
        <source>it is a coroutine</source>
        <translation>它是协程</translation>
    </message>
    <message>
        <source>libclang does not understand it (%1)</source>
        <translation>libclang 无法理解它（%1）</translation>
    </message>
    <message>
        <source>it does not compile together with the recorder&apos;s code</source>
        <translation>它无法与记录代码一起编译</translation>
    </message>
    <message>
        <source>it is constexpr, with a return that cannot be recorded</source>
        <translation>它是 constexpr，其 return 无法记录</translation>
    </message>
    <message>
        <source>the recording gives no reason</source>
        <translation>记录中没有给出原因</translation>
    </message>
    <message>
        <source>The program was recorded by a newer Recursion Lab. Update this one to play it.</source>
        <translation>该程序由更新的 Recursion Lab 录制。请更新后再播放。</translation>
    </message>
    <message>
        <source>The program&apos;s recording is damaged. Record it again, or get the lecture again.</source>
        <translation>程序的录制已损坏。请重新录制，或重新获取讲义。</translation>
    </message>
</context>
<context>
    <name>PythonBackend</name>
    <message>
        <source>Python was not found.</source>
        <translation>找不到 Python。</translation>
    </message>
    <message>
        <source>%1 was not found.</source>
        <translation>找不到 %1。</translation>
    </message>
    <message>
        <source>%1 is too old, or does not work (%2).</source>
        <translation>%1 版本太旧或无法运行（%2）。</translation>
    </message>
    <message>
        <source>Get Python 3.9 or later from python.org. %1 The variable PYTHON chooses among several. The examples play without it.</source>
        <translation>请从 python.org 获取 Python 3.9 或更高版本。%1 有多个时由变量 PYTHON 选择。示例无需 Python 即可播放。</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Recursion is not a loop</source>
        <translation>递归不是循环</translation>
    </message>
    <message>
        <source>A base case ends only its own call</source>
        <translation>基本情形只结束它自己的调用</translation>
    </message>
    <message>
        <source>Each call has its own variables</source>
        <translation>每次调用都有自己的变量</translation>
    </message>
    <message>
        <source>The first call counts too</source>
        <translation>第一次调用也算</translation>
    </message>
    <message>
        <source>A caller waits until its call has returned</source>
        <translation>调用者要等到它的调用返回</translation>
    </message>
    <message>
        <source>A call runs its lines in order</source>
        <translation>调用按顺序执行各行</translation>
    </message>
    <message>
        <source>Each call gets a smaller job</source>
        <translation>每次调用得到更小的任务</translation>
    </message>
    <message>
        <source>Calls make calls of their own</source>
        <translation>调用自己也会发出调用</translation>
    </message>
    <message>
        <source>A call that returns leaves the stack</source>
        <translation>返回的调用会离开栈</translation>
    </message>
    <message>
        <source>A result goes back, call by call</source>
        <translation>结果逐层向上传递</translation>
    </message>
    <message>
        <source>Other errors</source>
        <translation>其他失误</translation>
    </message>
    <message>
        <source>Calls share the data that they point to</source>
        <translation>各调用共享它们所指向的数据</translation>
    </message>
    <message>
        <source>The answer is %1. %2</source>
        <translation>答案是 %1。%2</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>Save summary…</source>
        <translation>保存小结…</translation>
    </message>
</context>
<context>
    <name>QuestionDialog</name>
    <message>
        <source>Ask the class</source>
        <translation>向学生提问</translation>
    </message>
    <message>
        <source>Which question</source>
        <translation>哪个问题</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>问题(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;A</source>
        <translation>&amp;A</translation>
    </message>
    <message>
        <source>Mark this choice as the right one</source>
        <translation>把这个选项标为正确答案</translation>
    </message>
    <message>
        <source>Choice A</source>
        <translation>选项 A</translation>
    </message>
    <message>
        <source>&amp;B</source>
        <translation>&amp;B</translation>
    </message>
    <message>
        <source>Choice B</source>
        <translation>选项 B</translation>
    </message>
    <message>
        <source>&amp;C</source>
        <translation>&amp;C</translation>
    </message>
    <message>
        <source>Choice C</source>
        <translation>选项 C</translation>
    </message>
    <message>
        <source>&amp;D</source>
        <translation>&amp;D</translation>
    </message>
    <message>
        <source>Choice D</source>
        <translation>选项 D</translation>
    </message>
    <message>
        <source>&amp;Why</source>
        <translation>理由(&amp;W)</translation>
    </message>
    <message>
        <source>Shown with the answer</source>
        <translation>随答案一起显示</translation>
    </message>
    <message>
        <source>Mark the right choice. Two choices are enough.</source>
        <translation>请标出正确选项。两个选项就够了。</translation>
    </message>
</context>
<context>
    <name>RawMazeGrid</name>
    <message>
        <source>The maze is too large. It may have up to %1 rows and %1 columns.</source>
        <translation>迷宫太大。最多 %1 行、%1 列。</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
</context>
<context>
    <name>Round</name>
    <message numerus="yes">
        <source>%n question(s) got no answer.</source>
        <translation>
            <numerusform>%n 道题未作答。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%2 题中答对 %1 题</translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>没有任何失误。</translation>
    </message>
    <message>
        <source>%1. %2 %3</source>
        <translation>%1. %2 %3</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>你的答案：%1</translation>
    </message>
    <message>
        <source>No answer was given.</source>
        <translation>没有作答。</translation>
    </message>
    <message>
        <source>The right answer: %1</source>
        <translation>正确答案：%1</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>答对了。%1</translation>
    </message>
    <message>
        <source>Not quite. %1</source>
        <translation>不太对。%1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message numerus="yes">
        <source>Missed %n time(s): %1</source>
        <translation>
            <numerusform>错了 %n 次：%1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RowSprites</name>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
</context>
<context>
    <name>RunMenu</name>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Step &amp;over</source>
        <translation>跨过调用(&amp;O)</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>跨过</translation>
    </message>
    <message>
        <source>Trust the next call: see its promise kept in one step</source>
        <translation>信任下一个调用：一个动作看它兑现承诺</translation>
    </message>
    <message>
        <source>Step back o&amp;ver</source>
        <translation>向后跨过(&amp;V)</translation>
    </message>
    <message>
        <source>Step o&amp;ut</source>
        <translation>跳出调用(&amp;U)</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>跳出</translation>
    </message>
    <message>
        <source>Finish the current call</source>
        <translation>完成当前调用</translation>
    </message>
    <message>
        <source>To the &amp;next base case</source>
        <translation>到下一个基本情形(&amp;N)</translation>
    </message>
    <message>
        <source>To the next re&amp;turn</source>
        <translation>到下一次返回(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Go to…</source>
        <translation>跳转(&amp;G)…</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>跳转…</translation>
    </message>
    <message>
        <source>Go to any step, call or move</source>
        <translation>跳到任意一步、调用或移动</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>To the &amp;end</source>
        <translation>到结尾(&amp;E)</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结尾</translation>
    </message>
    <message>
        <source>Step by &amp;line</source>
        <translation>按行单步(&amp;L)</translation>
    </message>
    <message>
        <source>Step by &amp;call</source>
        <translation>按调用单步(&amp;C)</translation>
    </message>
    <message>
        <source>Step by &amp;move</source>
        <translation>按移动单步(&amp;M)</translation>
    </message>
    <message>
        <source>More &amp;detail</source>
        <translation>更多细节(&amp;D)</translation>
    </message>
    <message>
        <source>Less deta&amp;il</source>
        <translation>更少细节(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>加快(&amp;F)</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>减慢(&amp;W)</translation>
    </message>
    <message>
        <source>Leap of f&amp;aith</source>
        <translation>信任之跃(&amp;A)</translation>
    </message>
    <message>
        <source>Leap of faith</source>
        <translation>信任之跃</translation>
    </message>
    <message>
        <source>Trust the smaller calls: each keeps its promise in one step</source>
        <translation>信任更小的调用：每个都一步兑现承诺</translation>
    </message>
</context>
<context>
    <name>RunOptionsText</name>
    <message>
        <source>%1 cannot be opened. Check the name.</source>
        <translation>无法打开 %1。请检查名称。</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>它超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>compile and run it with your permissions; repeatable</source>
        <translation>编译并以你的权限运行；可重复</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>an argument for the program; repeatable</source>
        <translation>传给程序的参数；可重复</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>the program&apos;s standard input; - uses this command&apos;s input</source>
        <translation>程序的标准输入；- 表示转交本命令的输入</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>a maze that answers the program&apos;s questions</source>
        <translation>用来回答程序提问的迷宫</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>the time limit, 1 to 600</source>
        <translation>时限，1 至 600</translation>
    </message>
    <message>
        <source>The program does not compile:</source>
        <translation>程序无法编译：</translation>
    </message>
    <message>
        <source>This option needs a program to run. Name one with --source.</source>
        <translation>它用于要运行的程序。请用 --source 指定一个。</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>the call to make in a file that makes none, such as fib(6)</source>
        <translation>文件自身没有调用时要进行的调用，例如 fib(6)</translation>
    </message>
</context>
<context>
    <name>RunView</name>
    <message>
        <source>Stage</source>
        <translation>舞台</translation>
    </message>
    <message>
        <source>Call tree</source>
        <translation>调用树</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增长</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>Zoom &amp;in on the stage</source>
        <translation>放大舞台(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut of the stage</source>
        <translation>缩小舞台(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Whole stage</source>
        <translation>整个舞台(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Follow closely on the stage</source>
        <translation>在舞台上紧跟(&amp;F)</translation>
    </message>
    <message>
        <source>Zoom in on the tree</source>
        <translation>放大树</translation>
    </message>
    <message>
        <source>Zoom out of the tree</source>
        <translation>缩小树</translation>
    </message>
    <message>
        <source>Fit the tree</source>
        <translation>显示整棵树</translation>
    </message>
    <message>
        <source>Follow the call in the tree</source>
        <translation>在树中跟随调用</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>The compiler reached a limit of time, memory or disk.</source>
        <translation>编译器达到了时间、内存或磁盘的限制。</translation>
    </message>
    <message>
        <source>Programs can be isolated only on Linux.</source>
        <translation>只有在 Linux 上才能隔离程序。</translation>
    </message>
    <message>
        <source>Isolating programs needs bubblewrap 0.7 or later. On Debian or Ubuntu: sudo apt install bubblewrap.</source>
        <translation>隔离程序需要 bubblewrap 0.7 或更高版本。在 Debian 或 Ubuntu 上：sudo apt install bubblewrap。</translation>
    </message>
    <message>
        <source>Bubblewrap cannot isolate programs on this system (%1).</source>
        <translation>Bubblewrap 无法在此系统上隔离程序（%1）。</translation>
    </message>
</context>
<context>
    <name>Section</name>
    <message>
        <source>There is nothing to ask about here. Choose a longer range of correct code, or leave the questions out.</source>
        <translation>这里没有可提问的内容。请选择更长的正确代码范围，或不加问题。</translation>
    </message>
    <message>
        <source>The lecture has no stop to export. Add one first.</source>
        <translation>讲义中没有可导出的站点。请先添加一个。</translation>
    </message>
    <message>
        <source>A web page holds at most %1 steps. Give this stop a shorter range, larger steps or less detail.</source>
        <translation>一个网页最多容纳 %1 步。请缩短此站点的范围、加大步长或减少细节。</translation>
    </message>
    <message>
        <source>Questions show the program&apos;s code. Add the code pane, or leave the questions out.</source>
        <translation>问题会显示程序的代码。请加入代码窗格，或不加问题。</translation>
    </message>
</context>
<context>
    <name>SizeSource</name>
    <message>
        <source>the length of the list in line %1: %2</source>
        <translation>第 %1 行列表的长度：%2</translation>
    </message>
    <message>
        <source>the %1 in line %2: %3</source>
        <translation>第 %2 行的 %1：%3</translation>
    </message>
    <message>
        <source>the %1 in the call</source>
        <translation>调用中的 %1</translation>
    </message>
    <message>
        <source>the %1 in the input</source>
        <translation>输入中的 %1</translation>
    </message>
    <message>
        <source>the argument %1</source>
        <translation>参数 %1</translation>
    </message>
</context>
<context>
    <name>Snapshot</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1，位于 %2</translation>
    </message>
</context>
<context>
    <name>SourceFilesText</name>
    <message>
        <source>%1 cannot be opened. Check the name.</source>
        <translation>无法打开 %1。请检查名称。</translation>
    </message>
    <message>
        <source>%1 is larger than %2 KiB, which is the limit for a source.</source>
        <translation>%1 超过了源文件 %2 KiB 的上限。</translation>
    </message>
    <message>
        <source>%1 is not text that a compiler can read. Save it as UTF-8.</source>
        <translation>%1 不是编译器能读的文本。请存为 UTF-8。</translation>
    </message>
    <message>
        <source>A program may have at most %1 lines in all. Try the recursion in a smaller one.</source>
        <translation>程序总共最多 %1 行。请在较小的程序中试这个递归。</translation>
    </message>
    <message>
        <source>Name the source file that has main in it. Its headers are found automatically.</source>
        <translation>请指定含有 main 的源文件。头文件会自动找到。</translation>
    </message>
    <message>
        <source>%1 is not a C, C++, Python or Java source. Its name must end in one of: .%2.</source>
        <translation>%1 不是 C、C++、Python 或 Java 源文件。文件名必须以下列之一结尾：.%2。</translation>
    </message>
    <message>
        <source>%1 and %2 are in different languages. Run one at a time.</source>
        <translation>%1 和 %2 使用不同的语言。请分别运行。</translation>
    </message>
</context>
<context>
    <name>SourceSnapshot</name>
    <message>
        <source>%1 has not been run</source>
        <translation>%1 尚未运行</translation>
    </message>
    <message>
        <source>Run (Ctrl+R) compiles and runs it with your permissions: it can do all that you can. Run only code that you trust.</source>
        <translation>“运行”（Ctrl+R）会以你的权限编译并运行它，你能做的它都能做。请只运行你信任的代码。</translation>
    </message>
    <message>
        <source>%1 does not compile: error %2 of %3</source>
        <translation>%1 无法编译：第 %2 个错误，共 %3 个</translation>
    </message>
</context>
<context>
    <name>StopDefaultsText</name>
    <message>
        <source>%1, from move %2</source>
        <translation>%1，从第 %2 步移动开始</translation>
    </message>
    <message>
        <source>%1, from call %2</source>
        <translation>%1，从第 %2 次调用开始</translation>
    </message>
</context>
<context>
    <name>StopQuestion</name>
    <message>
        <source>The question has no text.</source>
        <translation>问题没有文字。</translation>
    </message>
    <message>
        <source>A question needs 2 to %1 choices, and none may be empty.</source>
        <translation>一个问题需要 2 到 %1 个选项，且都不能为空。</translation>
    </message>
    <message>
        <source>The answer must be one of the choices, from A to %1.</source>
        <translation>答案必须是 A 到 %1 中的一个选项。</translation>
    </message>
    <message>
        <source>The question and the reason may have %1 characters each, and a choice %2.</source>
        <translation>问题和理由各最多 %1 个字符，每个选项最多 %2 个。</translation>
    </message>
    <message>
        <source>From its start on, this run has no question of that kind. Begin earlier, or choose another question.</source>
        <translation>从站点起点开始，这次运行没有这类问题。请提前起点，或换一个问题。</translation>
    </message>
</context>
<context>
    <name>Storyboard</name>
    <message>
        <source>The range has more than %1 steps to show. Choose a shorter range (from, to), larger steps (by) or less detail.</source>
        <translation>范围内要显示的步数超过 %1。请缩短范围（from、to）、加大步长（by）或减少细节。</translation>
    </message>
    <message>
        <source>The film would have %1 frames, and the limit is %2. Choose a shorter range (from, to), a quicker pace or duration, or fewer frames a second (fps).</source>
        <translation>影片将有 %1 帧，而上限是 %2。请缩短范围（from、to）、加快节奏、缩短时长或降低帧率（fps）。</translation>
    </message>
    <message>
        <source>The range ends before it begins. Swap its start and end.</source>
        <translation>范围的终点在起点之前。请对调两端。</translation>
    </message>
    <message>
        <source>At this size the limit is %1 frames, and there would be %2. Choose a smaller size or a shorter range (from, to).</source>
        <translation>此尺寸下的上限是 %1 帧，而将有 %2 帧。请减小尺寸或缩短范围（from、to）。</translation>
    </message>
    <message>
        <source>The output would have %1 lines, and the limit is %2. Choose a shorter range (from, to).</source>
        <translation>输出将有 %1 行，而上限是 %2。请缩短范围（from、to）。</translation>
    </message>
    <message>
        <source>An MP4 needs even sides, so the size is padded to %1x%2.</source>
        <translation>MP4 的边长必须是偶数，所以尺寸补足为 %1x%2。</translation>
    </message>
    <message numerus="yes">
        <source>%1 line(s)</source>
        <translation>
            <numerusform>%1 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 frame(s), %2 s</source>
        <translation>
            <numerusform>%1 帧，%2 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>1 picture of %1x%2</source>
        <translation>1 张 %1x%2 的图片</translation>
    </message>
    <message numerus="yes">
        <source>%1 page(s)</source>
        <translation>
            <numerusform>%1 页</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 picture(s)</source>
        <translation>
            <numerusform>%1 张图片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 slide(s)</source>
        <translation>
            <numerusform>%1 张幻灯片</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Submission</name>
    <message>
        <source>It has more than %1 sources and files of data.</source>
        <translation>其中的源文件和数据文件超过 %1 个。</translation>
    </message>
    <message>
        <source>%1 holds no submission. It should have a file, a folder or a zip for each student.</source>
        <translation>%1 中没有作业。每个学生应有一个文件、文件夹或 zip。</translation>
    </message>
</context>
<context>
    <name>SubmittedFilesText</name>
    <message>
        <source>%1 cannot be opened. Check the name.</source>
        <translation>无法打开 %1。请检查名称。</translation>
    </message>
    <message>
        <source>It is damaged, or is not a zip file.</source>
        <translation>文件已损坏，或者不是 zip 文件。</translation>
    </message>
    <message>
        <source>The zip is refused, because the path %1 leads out of its folder.</source>
        <translation>已拒绝此 zip，因为路径 %1 指向其文件夹之外。</translation>
    </message>
    <message>
        <source>The zip is refused, because it holds too many files or more than %1 MiB.</source>
        <translation>已拒绝此 zip，因为文件过多或超过 %1 MiB。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 超过了 %2 MiB 的限制。</translation>
    </message>
    <message>
        <source>%1 cannot be read. It may be damaged, or need a password.</source>
        <translation>无法读取 %1。它可能已损坏，或者需要密码。</translation>
    </message>
    <message>
        <source>There are more than %1 files, or more than %2 MiB of sources. Mark the class in parts.</source>
        <translation>文件超过 %1 个，或源代码超过 %2 MiB。请分批批改。</translation>
    </message>
    <message>
        <source>%1 is a link, and links are refused.</source>
        <translation>%1 是链接，不接受链接。</translation>
    </message>
</context>
<context>
    <name>Subprocess</name>
    <message>
        <source>%1 could not be put under limits (%2).</source>
        <translation>无法对 %1 设置限制（%2）。</translation>
    </message>
</context>
<context>
    <name>TemporaryFilesText</name>
    <message>
        <source>A temporary file could not be written (%1). Free some space.</source>
        <translation>无法写入临时文件（%1）。请腾出空间。</translation>
    </message>
</context>
<context>
    <name>TextCommandsText</name>
    <message>
        <source>Say where in the run with --at: start, end, step:K, call:K or move:K.</source>
        <translation>请用 --at 指定运行位置：start、end、step:K、call:K 或 move:K。</translation>
    </message>
</context>
<context>
    <name>TextGridText</name>
    <message>
        <source>%1 is more than one character. Put one in each cell.</source>
        <translation>%1 不止一个字符。每格请只放一个。</translation>
    </message>
    <message>
        <source>this line is empty. Delete it, or if it is a row of floor, fill it. A file holds one maze.</source>
        <translation>这一行是空的。请删除；如果它是一行地面，请填上。一个文件只含一个迷宫。</translation>
    </message>
</context>
<context>
    <name>ThinWallGridText</name>
    <message>
        <source>%1 does not belong here. Thin walls are drawn with - and | between posts, and markers stand in the cells.</source>
        <translation>%1 不应在这里。细墙用柱点之间的 - 和 | 画出，标志放在格子里。</translation>
    </message>
    <message>
        <source>this post is out of line with the others.</source>
        <translation>这个柱点没有与其他柱点对齐。</translation>
    </message>
    <message>
        <source>the posts must stand 2, 3 or 4 columns apart, from one end of the line to the other.</source>
        <translation>整行的柱点必须相隔 2、3 或 4 列。</translation>
    </message>
    <message>
        <source>the bottom wall is missing. End the maze with a line of posts.</source>
        <translation>缺少底墙。请以一行柱点结束迷宫。</translation>
    </message>
    <message>
        <source>%1 lies outside the maze.</source>
        <translation>%1 在迷宫之外。</translation>
    </message>
</context>
<context>
    <name>ToolSearchText</name>
    <message>
        <source>On Debian or Ubuntu: sudo apt install %1.</source>
        <translation>在 Debian 或 Ubuntu 上：sudo apt install %1。</translation>
    </message>
    <message>
        <source>It takes the 64-bit MinGW of WinLibs or MSYS2, and LLVM 17 or later.</source>
        <translation>需要 WinLibs 或 MSYS2 的 64 位 MinGW，以及 LLVM 17 或更高版本。</translation>
    </message>
    <message>
        <source>To install it, type “winget install %1” in a terminal.</source>
        <translation>要安装，请在终端中输入“winget install %1”。</translation>
    </message>
</context>
<context>
    <name>Toolchain</name>
    <message>
        <source>The variable %1 names the compiler %2, which was not found.</source>
        <translation>变量 %1 指定了编译器 %2，但没有找到。</translation>
    </message>
    <message>
        <source>Running your own program needs a compiler, and none was found. %1 The examples play without one.</source>
        <translation>运行自己的程序需要编译器，但没有找到。%1 示例无需编译器即可播放。</translation>
    </message>
    <message>
        <source>Running your own program needs the helper recursion-lab-instrumenter and libclang 17 or later, and they could not be started. %1 The examples play without them.</source>
        <translation>运行自己的程序需要辅助程序 recursion-lab-instrumenter 和 libclang 17 或更高版本，但它们无法启动。%1 示例无需它们即可播放。</translation>
    </message>
    <message>
        <source>The compiler %1 cannot be used (%2).</source>
        <translation>无法使用编译器 %1（%2）。</translation>
    </message>
    <message>
        <source>it does not start</source>
        <translation>它无法启动</translation>
    </message>
    <message>
        <source>it builds for %1</source>
        <translation>它的目标平台是 %1</translation>
    </message>
</context>
<context>
    <name>TowerCaptions</name>
    <message numerus="yes">
        <source>Bring %n disc(s) from A to C</source>
        <translation>
            <numerusform>把 %n 个圆盘从 A 移到 C</numerusform>
        </translation>
    </message>
    <message>
        <source>Move one disc at a time, and never put a disc on a smaller one.</source>
        <translation>每次只移一个圆盘，且不能放在更小的圆盘上。</translation>
    </message>
    <message>
        <source>One disc at a time, never on a smaller one, and only to a neighbouring peg.</source>
        <translation>每次一个圆盘，不能放在更小的上面，且只能移到相邻的柱子。</translation>
    </message>
    <message numerus="yes">
        <source>promises to bring disc(s) %1 from %2 to %3</source>
        <translation>
            <numerusform>承诺把圆盘 %1 从 %2 移到 %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Move disc %1 from %2 to %3</source>
        <translation>把圆盘 %1 从 %2 移到 %3</translation>
    </message>
    <message>
        <source>%1 begins</source>
        <translation>%1 开始</translation>
    </message>
    <message>
        <source>This is the first call, and its job is the whole puzzle.</source>
        <translation>这是第一次调用，任务是整个谜题。</translation>
    </message>
    <message>
        <source>It gets its own copy of the parameters, while its caller waits at line %1.</source>
        <translation>它得到自己的一份参数，调用者在第 %1 行等待。</translation>
    </message>
    <message>
        <source>n is 1: the base case</source>
        <translation>n 是 1：基本情形</translation>
    </message>
    <message>
        <source>A single disc can be moved with no further call.</source>
        <translation>单个圆盘可以直接移动，无需再调用。</translation>
    </message>
    <message>
        <source>n is %1, so this is not the base case</source>
        <translation>n 是 %1，所以不是基本情形</translation>
    </message>
    <message numerus="yes">
        <source>Disc %1 cannot move while disc(s) %2 lie on it.</source>
        <translation>
            <numerusform>圆盘 %2 压在上面时，圆盘 %1 不能移动。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Disc(s) %1 must go to %2 first, to free disc %3.</source>
        <translation>
            <numerusform>圆盘 %1 必须先移到 %2，好让出圆盘 %3。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Disc %3 is in place, so disc(s) %1 can follow it to %2.</source>
        <translation>
            <numerusform>圆盘 %3 已就位，圆盘 %1 可以跟着移到 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Disc(s) %1 must go back to %2, to clear the way for disc %3.</source>
        <translation>
            <numerusform>圆盘 %1 必须回到 %2，给圆盘 %3 让路。</numerusform>
        </translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>调用 %1</translation>
    </message>
    <message numerus="yes">
        <source>Disc(s) %1 are out of the way on %2, so this call can move its own largest disc.</source>
        <translation>
            <numerusform>圆盘 %1 已让到 %2，这次调用可以移动自己最大的圆盘了。</numerusform>
        </translation>
    </message>
    <message>
        <source>The smallest disc fits on any other, so it can go straight there.</source>
        <translation>最小的圆盘能放在任何圆盘上，所以可以直接过去。</translation>
    </message>
    <message>
        <source>From B it can reach %1, its goal.</source>
        <translation>从 B 就能到达目标 %1。</translation>
    </message>
    <message>
        <source>No disc may go straight from %1 to %2, so it stops on B.</source>
        <translation>圆盘不能从 %1 直接到 %2，所以先停在 B。</translation>
    </message>
    <message>
        <source>The first call returns: the puzzle is solved</source>
        <translation>第一次调用返回：谜题解开了</translation>
    </message>
    <message>
        <source>It took %1 and %2, the first call included.</source>
        <translation>共 %1、%2，包括第一次调用。</translation>
    </message>
    <message>
        <source>%1 returns</source>
        <translation>%1 返回</translation>
    </message>
    <message numerus="yes">
        <source>Disc(s) %1 are on %2 as promised, so its caller finishes line %4 and goes on at line %3.</source>
        <translation>
            <numerusform>圆盘 %1 已如约到达 %2，调用者执行完第 %4 行，从第 %3 行继续。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TowerControls</name>
    <message>
        <source>Discs</source>
        <translation>圆盘数</translation>
    </message>
    <message>
        <source>&amp;Undo the move</source>
        <translation>撤销移动(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Take back the last move (Ctrl+Z)</source>
        <translation>撤销上一次移动（Ctrl+Z）</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show the best move from here (?)</source>
        <translation>显示此时的最佳移动（?）</translation>
    </message>
    <message>
        <source>&amp;Start again</source>
        <translation>重新开始</translation>
    </message>
</context>
<context>
    <name>TowerJudgeText</name>
    <message>
        <source>No move was found in its output. Print a line for each, such as: %1</source>
        <translation>输出中没有找到移动。请为每次移动输出一行，例如：%1</translation>
    </message>
    <message numerus="yes">
        <source>It solved the puzzle for %n disc(s) instead. It must use the number that it is given.</source>
        <translation>
            <numerusform>它解的却是 %n 个圆盘的问题。必须使用给定的数目。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 is not allowed. %2</source>
        <translation>第 %1 次移动不合规则。%2</translation>
    </message>
    <message>
        <source>Its moves are all allowed, but not all the discs are on %1.</source>
        <translation>所有移动都合规则，但并非所有圆盘都在 %1 上。</translation>
    </message>
    <message>
        <source>It brought all the discs to %1, but the goal is %2.</source>
        <translation>它把所有圆盘移到了 %1，但目标是 %2。</translation>
    </message>
    <message>
        <source>It solved the puzzle in %1. The minimum is %2.</source>
        <translation>它用 %1 解出了问题。最少为 %2 次。</translation>
    </message>
    <message>
        <source>It solved the puzzle in the fewest moves.</source>
        <translation>它用最少的移动次数解出了问题。</translation>
    </message>
    <message numerus="yes">
        <source>With %n disc(s): %1</source>
        <translation>
            <numerusform>%n 个圆盘时：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Its only input was %1.</source>
        <translation>它得到的输入只有 %1。</translation>
    </message>
</context>
<context>
    <name>TowerLabelsText</name>
    <message>
        <source>✕ never straight between A and C</source>
        <translation>✕ 不得在 A 和 C 之间直接移动</translation>
    </message>
    <message>
        <source>Discs on %1:</source>
        <translation>%1 上的圆盘：</translation>
    </message>
</context>
<context>
    <name>TowerLesson</name>
    <message>
        <source>Hanoi</source>
        <translation>汉诺塔</translation>
    </message>
    <message>
        <source>Adjacent Hanoi</source>
        <translation>相邻汉诺塔</translation>
    </message>
    <message>
        <source>The Towers of Hanoi</source>
        <translation>汉诺塔</translation>
    </message>
    <message>
        <source>Hanoi with moves between neighbouring pegs only</source>
        <translation>只能在相邻柱子间移动的汉诺塔</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>圆盘数</translation>
    </message>
    <message>
        <source>number of discs, 1 to %1</source>
        <translation>圆盘数，1 至 %1</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>你的移动</translation>
    </message>
    <message>
        <source>your own moves in place of the solver&apos;s, such as AC,AB</source>
        <translation>用你自己的移动代替求解器的，如 AC,AB</translation>
    </message>
    <message>
        <source>Switch off the base case</source>
        <translation>关闭基本情形</translation>
    </message>
    <message>
        <source>Swap two arguments</source>
        <translation>对调两个实参</translation>
    </message>
</context>
<context>
    <name>TowerOutput</name>
    <message>
        <source>There is no disc 0: the smallest is disc 1.</source>
        <translation>没有圆盘 0：最小的是圆盘 1。</translation>
    </message>
    <message>
        <source>There is no peg %1.</source>
        <translation>没有柱子 %1。</translation>
    </message>
</context>
<context>
    <name>TowerPuzzleText</name>
    <message>
        <source>Promise: brings the top n discs from src to dst, with mid as the spare.</source>
        <translation>承诺：借助 mid，把最上面 n 个圆盘从 src 移到 dst。</translation>
    </message>
    <message>
        <source>Promise: brings the top n discs from one outer peg to the other.</source>
        <translation>承诺：把最上面 n 个圆盘从一侧的柱子移到另一侧。</translation>
    </message>
</context>
<context>
    <name>TowerQuestions</name>
    <message>
        <source>n is not the only change: the pegs swap roles too, in the order of the arguments.</source>
        <translation>变的不只是 n：柱子也按实参的顺序交换角色。</translation>
    </message>
    <message>
        <source>That uses the values of %1, which has returned. This call has kept its own.</source>
        <translation>这用了已返回的 %1 的值。这个调用保留着自己的值。</translation>
    </message>
    <message>
        <source>A different line makes that call.</source>
        <translation>那是另一行发出的调用。</translation>
    </message>
    <message>
        <source>With the same n, the calls would never reach the base case.</source>
        <translation>n 不变，调用就永远到不了基本情形。</translation>
    </message>
    <message>
        <source>The next move is on line %1 of %2.</source>
        <translation>下一个 send 在 %2 的第 %1 行。</translation>
    </message>
    <message>
        <source>%1 has just begun.</source>
        <translation>%1 刚刚开始。</translation>
    </message>
    <message>
        <source>%1 has just returned.</source>
        <translation>%1 刚刚返回。</translation>
    </message>
    <message>
        <source>Which disc moves next, and where to?</source>
        <translation>接下来移动哪个圆盘？移到哪里？</translation>
    </message>
    <message>
        <source>This call does move disc %1, but only after its first recursive call has returned.</source>
        <translation>这个调用确实会移动圆盘 %1，但要等它的第一个递归调用返回之后。</translation>
    </message>
    <message>
        <source>That uses the caller&apos;s values. The new call works with its own.</source>
        <translation>这用了调用者的值。新的调用使用自己的值。</translation>
    </message>
    <message>
        <source>The base case moves its disc to B first, then to dst.</source>
        <translation>基本情形先把圆盘送到 B，然后才继续。</translation>
    </message>
    <message>
        <source>n is not the only change: mid and dst swap with each deeper call.</source>
        <translation>变的不只是 n：每深入一层调用，mid 和 dst 就对调一次。</translation>
    </message>
    <message>
        <source>The base case moves its disc to its own dst, and mid and dst swap with each deeper call.</source>
        <translation>基本情形把圆盘送到它自己的 dst，而每深入一层调用，mid 和 dst 就对调一次。</translation>
    </message>
    <message>
        <source>None: the program ends here</source>
        <translation>没有：程序到此结束</translation>
    </message>
    <message>
        <source>A return ends one call. The waiting calls still have moves to make.</source>
        <translation>一次返回只结束一个调用。等待中的调用还有圆盘要移。</translation>
    </message>
    <message>
        <source>That uses the values of the call that returned. Each waiting call has kept its own.</source>
        <translation>这用了已返回的调用的值。等待中的调用保留着自己的值。</translation>
    </message>
    <message>
        <source>That move comes later. First a waiting call moves its own disc.</source>
        <translation>那次移动在后面。等待中的调用会先移动自己的圆盘。</translation>
    </message>
    <message>
        <source>Disc %1 from %2 to %3</source>
        <translation>圆盘 %1 从 %2 到 %3</translation>
    </message>
</context>
<context>
    <name>TowerRun</name>
    <message>
        <source>Recurrence</source>
        <translation>递推式</translation>
    </message>
    <message>
        <source>Closed form</source>
        <translation>通项公式</translation>
    </message>
    <message>
        <source>Moves for n discs</source>
        <translation>n 个圆盘的移动次数</translation>
    </message>
</context>
<context>
    <name>TowerStage</name>
    <message>
        <source>Answer on the stage: drag the disc, or type its peg and then the peg that it goes to.</source>
        <translation>在舞台上作答：拖动圆盘，或先键入它离开的柱子，再键入它要去的柱子。</translation>
    </message>
</context>
<context>
    <name>Towers</name>
    <message>
        <source>There is no disc %1.</source>
        <translation>没有圆盘 %1。</translation>
    </message>
    <message>
        <source>Disc %1 is not on %2, but on %3.</source>
        <translation>圆盘 %1 不在 %2 上，而在 %3 上。</translation>
    </message>
    <message>
        <source>There is no disc on %1.</source>
        <translation>%1 上没有圆盘。</translation>
    </message>
    <message>
        <source>Disc %1 cannot move while disc %2 lies on it.</source>
        <translation>圆盘 %2 压在上面时，圆盘 %1 不能移动。</translation>
    </message>
    <message>
        <source>Disc %1 is on %2 already.</source>
        <translation>圆盘 %1 已经在 %2 上。</translation>
    </message>
    <message>
        <source>No disc may go straight from %1 to %2: it must stop on B.</source>
        <translation>圆盘不能从 %1 直接到 %2：必须先停在 B。</translation>
    </message>
    <message>
        <source>Disc %1 may not lie on the smaller disc %2.</source>
        <translation>圆盘 %1 不能放在较小的圆盘 %2 上。</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>From the bottom up. A: %1. B: %2. C: %3.</source>
        <translation>从下到上。A：%1。B：%2。C：%3。</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Position in the run</source>
        <translation>运行位置</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Steps a second while playing</source>
        <translation>播放时每秒的步数</translation>
    </message>
    <message>
        <source>by</source>
        <translation>按</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>How far one step goes</source>
        <translation>一步走多远</translation>
    </message>
    <message>
        <source>line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>细节</translation>
    </message>
    <message>
        <source>Deeper calls are trusted, and shown as one step each</source>
        <translation>信任更深的调用，每个只显示为一个动作</translation>
    </message>
</context>
<context>
    <name>TreeLayoutText</name>
    <message>
        <source>%1 memo</source>
        <translation>%1 备忘</translation>
    </message>
    <message>
        <source>%1 = #%2</source>
        <translation>%1 = #%2</translation>
    </message>
</context>
<context>
    <name>TreePainter</name>
    <message>
        <source>chain</source>
        <translation>链</translation>
    </message>
</context>
<context>
    <name>ValueText</name>
    <message>
        <source>freed</source>
        <translation>已释放</translation>
    </message>
    <message>
        <source>cycle</source>
        <translation>循环</translation>
    </message>
</context>
<context>
    <name>VariableFormsText</name>
    <message>
        <source>%1 is not NAME=FORM, where FORM is one of: %2.</source>
        <translation>%1 不是 NAME=FORM 的形式，其中 FORM 是以下之一：%2。</translation>
    </message>
</context>
<context>
    <name>ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Languag&amp;e</source>
        <translation>语言(&amp;E)</translation>
    </message>
    <message>
        <source>St&amp;age</source>
        <translation>舞台(&amp;A)</translation>
    </message>
    <message>
        <source>T&amp;ree</source>
        <translation>树(&amp;R)</translation>
    </message>
    <message>
        <source>Call &amp;stack</source>
        <translation>调用栈(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Output</source>
        <translation>输出(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Growth</source>
        <translation>增长(&amp;G)</translation>
    </message>
    <message>
        <source>Stac&amp;k, output and growth</source>
        <translation>栈、输出和增长(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>代码(&amp;C)</translation>
    </message>
    <message>
        <source>Cou&amp;nters</source>
        <translation>计数器(&amp;N)</translation>
    </message>
    <message>
        <source>Call &amp;tree</source>
        <translation>调用树(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>放大文字(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;maller text</source>
        <translation>缩小文字(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Usual text size</source>
        <translation>默认文字大小(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>高对比度(&amp;H)</translation>
    </message>
    <message>
        <source>An&amp;imate the steps</source>
        <translation>步骤动画(&amp;I)</translation>
    </message>
    <message>
        <source>Pro&amp;gramming language</source>
        <translation>编程语言(&amp;G)</translation>
    </message>
</context>
<context>
    <name>WebPageDialog</name>
    <message>
        <source>Export the stops as a web page</source>
        <translation>将站点导出为网页</translation>
    </message>
    <message>
        <source>The page is one file. Students can step through it in any browser, on a phone too.</source>
        <translation>网页只有一个文件。学生可以在任何浏览器中单步查看，手机也可以。</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>How many of Predict&apos;s questions the page asks</source>
        <translation>网页提出多少道预测题</translation>
    </message>
    <message>
        <source>Show my notes to the students</source>
        <translation>向学生显示我的备注</translation>
    </message>
</context>
<context>
    <name>WebPageTask</name>
    <message>
        <source>The page would hold more than %1 MB of pictures. Choose a shorter range, larger steps, less detail or fewer panes.</source>
        <translation>网页的图片将超过 %1 MB。请缩短范围、加大步长、减少细节或减少窗格。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>WebPageText</name>
    <message>
        <source>Restart (Home)</source>
        <translation>重新开始（Home）</translation>
    </message>
    <message>
        <source>Back (←)</source>
        <translation>后退（←）</translation>
    </message>
    <message>
        <source>Step (→)</source>
        <translation>单步（→）</translation>
    </message>
    <message>
        <source>Step over (O)</source>
        <translation>跨过调用（O）</translation>
    </message>
    <message>
        <source>Step out (U)</source>
        <translation>跳出调用（U）</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>播放（空格）</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>暂停（空格）</translation>
    </message>
    <message>
        <source>To the end (End)</source>
        <translation>到结尾（End）</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Speed (+, −)</source>
        <translation>速度（+、−）</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>All the code</source>
        <translation>全部代码</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>告诉我答案</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>This page needs JavaScript, and a browser from 2023 or later.</source>
        <translation>此网页需要 JavaScript，以及 2023 年或更新的浏览器。</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>The answer: %1. %2</source>
        <translation>答案：%1。%2</translation>
    </message>
</context>
<context>
    <name>WidgetStyleText</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>WindowCommandsText</name>
    <message>
        <source>%1 is not a file or a command. The commands are: %2. See recursion-lab --help.</source>
        <translation>%1 既不是文件也不是命令。命令有：%2。见 recursion-lab --help。</translation>
    </message>
    <message>
        <source>%1 is one argument too many. Name just the file.</source>
        <translation>多了参数 %1。只写文件即可。</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>or -o; the answers go to NAME-key.pdf</source>
        <translation>或 -o；答案写入 NAME-key.pdf</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>on each sheet, 1 to %1</source>
        <translation>每份的题数，1 至 %1</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本数</translation>
    </message>
    <message>
        <source>different sheets, 1 to %1</source>
        <translation>不同的卷数，1 至 %1</translation>
    </message>
    <message>
        <source>First version</source>
        <translation>起始版本</translation>
    </message>
    <message>
        <source>a version&apos;s number is the seed of its questions</source>
        <translation>版本号就是出题的种子</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>a4 or letter</source>
        <translation>a4 或 letter</translation>
    </message>
    <message>
        <source>replace what exists</source>
        <translation>替换已有文件</translation>
    </message>
    <message>
        <source>Name the file to write, ending in .pdf.</source>
        <translation>请指定要写入的文件，以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>This run is too small to ask about. Choose a larger input.</source>
        <translation>这次运行太小，无法出题。请选择较大的输入。</translation>
    </message>
    <message numerus="yes">
        <source>This run gives only %n different question(s). Ask for fewer, or choose a larger input.</source>
        <translation>
            <numerusform>这次运行只能出 %n 道不同的题。请减少题数，或选择较大的输入。</numerusform>
        </translation>
    </message>
    <message>
        <source>The next call</source>
        <translation>下一次调用</translation>
    </message>
    <message>
        <source>The next move</source>
        <translation>下一步移动</translation>
    </message>
    <message>
        <source>The line after a return</source>
        <translation>返回后的下一行</translation>
    </message>
    <message>
        <source>A call&apos;s result</source>
        <translation>调用的结果</translation>
    </message>
    <message>
        <source>The number of calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>The greatest depth</source>
        <translation>最大深度</translation>
    </message>
    <message>
        <source>The data after a call</source>
        <translation>调用后的数据</translation>
    </message>
    <message>
        <source>Draw the call tree</source>
        <translation>画出调用树</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>%1; repeatable</source>
        <translation>%1；可重复</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>in place of the lesson&apos;s name</source>
        <translation>代替课程名称</translation>
    </message>
    <message>
        <source>A title may have at most %1 characters.</source>
        <translation>标题最多 %1 个字符。</translation>
    </message>
    <message>
        <source>This run has no question on these topics. Choose others.</source>
        <translation>这次运行没有这些题型的问题。请选择其他题型。</translation>
    </message>
</context>
<context>
    <name>WorksheetCommandText</name>
    <message>
        <source>%1 exists. Add --force to replace it, or choose another name.</source>
        <translation>%1 已存在。加上 --force 以替换，或换个名字。</translation>
    </message>
    <message>
        <source>There is no folder %1. Create it first.</source>
        <translation>没有文件夹 %1。请先创建。</translation>
    </message>
    <message>
        <source>The export was interrupted, and nothing was changed.</source>
        <translation>导出被中断，未作任何更改。</translation>
    </message>
    <message>
        <source>A worksheet asks about the correct code. Leave out --break and --by-hand.</source>
        <translation>练习卷针对正确的代码出题。请去掉 --break 和 --by-hand。</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Questions about the current run, with their figures, as a PDF to print. The answers go into a second file beside it. A version with the same number always has the same questions.</source>
        <translation>针对当前运行出题并配图，生成可打印的 PDF。答案写入旁边的另一个文件。版本号相同，题目就相同。</translation>
    </message>
    <message>
        <source>Questions on a sheet</source>
        <translation>每份的题数</translation>
    </message>
    <message>
        <source>Different versions</source>
        <translation>不同版本的数量</translation>
    </message>
    <message>
        <source>Number of the first version</source>
        <translation>起始版本号</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>A title of your own</source>
        <translation>自定义标题</translation>
    </message>
    <message>
        <source>The first and the last page</source>
        <translation>第一页和最后一页</translation>
    </message>
</context>
<context>
    <name>WorksheetPages</name>
    <message>
        <source>Version %1, page %2 of %3</source>
        <translation>版本 %1，第 %2 页，共 %3 页</translation>
    </message>
    <message>
        <source>%1: what comes next?</source>
        <translation>%1：接下来会怎样？</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>姓名：%1</translation>
    </message>
    <message>
        <source>%1. Each figure shows one moment of that run. Tick one answer to each question.</source>
        <translation>%1。每幅图显示该运行的一个时刻。每题勾选一个答案。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1: answer key</source>
        <translation>%1：答案</translation>
    </message>
    <message>
        <source>If %1: %2</source>
        <translation>若选 %1：%2</translation>
    </message>
    <message>
        <source>A tree to draw must have 1 to %1 calls, and this run has %2. Choose another input.</source>
        <translation>要画的树必须有 1 到 %1 次调用，而这次运行有 %2 次。请换一个输入。</translation>
    </message>
    <message>
        <source>Draw the call tree</source>
        <translation>画出调用树</translation>
    </message>
    <message>
        <source>It has %1, numbered in the order in which they begin.</source>
        <translation>共有 %1，按开始的顺序编号。</translation>
    </message>
    <message>
        <source>Begin with %1. Beneath each call, draw the calls that it makes, from left to right. Number the calls in the order in which they begin.</source>
        <translation>从 %1 开始。在每次调用下面，从左到右画出它发起的调用。按开始的顺序给调用编号。</translation>
    </message>
</context>
<context>
    <name>WorksheetPdfText</name>
    <message>
        <source>%1: worksheet</source>
        <translation>%1：练习卷</translation>
    </message>
</context>
<context>
    <name>rlab::Appearance</name>
    <message>
        <source>This is the largest text that fits here.</source>
        <translation>这已是此处能容纳的最大文字。</translation>
    </message>
</context>
<context>
    <name>rlab::Blackout</name>
    <message>
        <source>Blank screen</source>
        <translation>黑屏</translation>
    </message>
</context>
<context>
    <name>rlab::CaptionPane</name>
    <message>
        <source>Press Step (the → key) to begin, or Play (Space) to watch</source>
        <translation>按“单步”（→ 键）开始，或按“播放”（空格键）观看</translation>
    </message>
</context>
<context>
    <name>rlab::CodePane</name>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Click to run to line %1</source>
        <translation>单击以运行到第 %1 行</translation>
    </message>
</context>
<context>
    <name>rlab::ComparisonMenu</name>
    <message>
        <source>Choose a lesson first</source>
        <translation>请先选择一课</translation>
    </message>
    <message>
        <source>The run &amp;before the edit</source>
        <translation>修改前的运行(&amp;B)</translation>
    </message>
    <message>
        <source>Before the edit</source>
        <translation>修改前</translation>
    </message>
    <message>
        <source>After the edit</source>
        <translation>修改后</translation>
    </message>
    <message>
        <source>The &amp;correct code</source>
        <translation>正确的代码(&amp;C)</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>这次运行</translation>
    </message>
    <message>
        <source>Correct code</source>
        <translation>正确的代码</translation>
    </message>
    <message>
        <source>The &amp;kept run</source>
        <translation>保留的运行(&amp;K)</translation>
    </message>
    <message>
        <source>Keep &amp;this run, to compare it later</source>
        <translation>保留这次运行以便稍后比较(&amp;T)</translation>
    </message>
    <message>
        <source>This run is kept. Make another, and then put it beside the kept run.</source>
        <translation>已保留这次运行。再运行一次，然后与保留的运行并排比较。</translation>
    </message>
    <message>
        <source>An &amp;example</source>
        <translation>示例(&amp;E)</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>正在计算…</translation>
    </message>
</context>
<context>
    <name>rlab::CountersPane</name>
    <message>
        <source>of %1</source>
        <translation>共 %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Call depth</source>
        <translation>调用深度</translation>
    </message>
    <message>
        <source>so far</source>
        <translation>至今</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
</context>
<context>
    <name>rlab::EditBar</name>
    <message>
        <source>Unsaved maze</source>
        <translation>未保存的迷宫</translation>
    </message>
    <message>
        <source>Save the maze</source>
        <translation>保存迷宫</translation>
    </message>
    <message>
        <source>Mazes (*.txt)</source>
        <translation>迷宫 (*.txt)</translation>
    </message>
</context>
<context>
    <name>rlab::EditorController</name>
    <message>
        <source>There is no code here to edit.</source>
        <translation>这里没有可编辑的代码。</translation>
    </message>
    <message>
        <source>A program may have at most %1 lines in all.</source>
        <translation>一个程序总共最多 %1 行。</translation>
    </message>
    <message>
        <source>Save the program?</source>
        <translation>保存程序吗？</translation>
    </message>
    <message>
        <source>Another program has changed %1 since you opened it. Replace those changes with yours?</source>
        <translation>打开之后，另一个程序修改了 %1。要用你的修改替换那些修改吗？</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>保存程序</translation>
    </message>
    <message>
        <source>Programs (*.%1)</source>
        <translation>程序 (*.%1)</translation>
    </message>
</context>
<context>
    <name>rlab::EditorPanel</name>
    <message>
        <source>%1, not saved</source>
        <translation>%1，未保存</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
</context>
<context>
    <name>rlab::ExportChoices</name>
    <message>
        <source>Export to</source>
        <translation>导出到</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
</context>
<context>
    <name>rlab::ExportDialog</name>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The lines are on the clipboard.</source>
        <translation>这些行已复制到剪贴板。</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more file(s) of that series exist. Replace them all?</source>
        <translation>
            <numerusform>%1 及同系列的另外 %n 个文件已存在。全部替换吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The totals are hidden, here and in the pictures. To export them, show them first.</source>
        <translation>总数已隐藏，这里和图片中都不显示。要导出总数，请先显示它们。</translation>
    </message>
    <message>
        <source>Ready to export</source>
        <translation>可以导出</translation>
    </message>
    <message>
        <source>The export is done.</source>
        <translation>导出完成。</translation>
    </message>
</context>
<context>
    <name>rlab::ExportPreview</name>
    <message>
        <source>No picture to show</source>
        <translation>没有可显示的图片</translation>
    </message>
</context>
<context>
    <name>rlab::Exporter</name>
    <message>
        <source>The export was cancelled, and nothing was changed.</source>
        <translation>导出已取消，未作任何更改。</translation>
    </message>
    <message>
        <source>Wrote %1: %2.</source>
        <translation>已写入 %1：%2。</translation>
    </message>
</context>
<context>
    <name>rlab::FileMenu</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>%1 cannot be opened here. It is not a lecture, a maze, or a program in C, C++, Python or Java.</source>
        <translation>无法在此打开 %1。它不是讲义、迷宫，也不是 C、C++、Python 或 Java 程序。</translation>
    </message>
    <message>
        <source>Lectures, programs and mazes (*.rlab *.c *.cpp *.cc *.cxx *.py *.java *.txt *.maze *.lay *.map *.csv *.tsv *.dat *.png *.bmp *.gif);;All files (*)</source>
        <translation>讲义、程序和迷宫 (*.rlab *.c *.cpp *.cc *.cxx *.py *.java *.txt *.maze *.lay *.map *.csv *.tsv *.dat *.png *.bmp *.gif);;所有文件 (*)</translation>
    </message>
    <message>
        <source>That is not a maze or a program. Paste or drop the text of one, or a file from this computer.</source>
        <translation>这不是迷宫或程序。请粘贴或拖入其文本，或本机上的文件。</translation>
    </message>
    <message>
        <source>Ctrl+M brings the table back.</source>
        <translation>按 Ctrl+M 可回到表格。</translation>
    </message>
</context>
<context>
    <name>rlab::GoToDialog</name>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>%1 is not a whole number. Type digits, with or without separators.</source>
        <translation>%1 不是整数。请键入数字，可带分隔符。</translation>
    </message>
</context>
<context>
    <name>rlab::GrowthDialog</name>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Give two whole numbers from %1 to %2, the smaller one first.</source>
        <translation>请输入 %1 到 %2 之间的两个整数，较小的在前。</translation>
    </message>
</context>
<context>
    <name>rlab::GuideBar</name>
    <message>
        <source>Press Step (→) to go on</source>
        <translation>按“单步”（→）继续</translation>
    </message>
</context>
<context>
    <name>rlab::HelpMenu</name>
    <message>
        <source>Without a mouse</source>
        <translation>不用鼠标</translation>
    </message>
    <message>
        <source>Go from pane to pane</source>
        <translation>在窗格间切换</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Choose a line of code, a call in the tree or a frame</source>
        <translation>选择代码行、树中的调用或栈帧</translation>
    </message>
    <message>
        <source>Go to the chosen line or call</source>
        <translation>跳到所选的行或调用</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>回车</translation>
    </message>
    <message>
        <source>Move a zoomed stage, or the pointer in a maze being edited</source>
        <translation>移动放大的舞台，或编辑迷宫时的指针</translation>
    </message>
    <message>
        <source>Click with that pointer; drag with it</source>
        <translation>用该指针单击；用它拖动</translation>
    </message>
    <message>
        <source>Return; Shift and an arrow</source>
        <translation>回车；Shift 加方向键</translation>
    </message>
    <message>
        <source>Move a disc by hand</source>
        <translation>手动移动圆盘</translation>
    </message>
    <message>
        <source>Answer a question</source>
        <translation>回答问题</translation>
    </message>
    <message>
        <source>Answer in a guided search</source>
        <translation>在引导式搜索中回答</translation>
    </message>
    <message>
        <source>Version %1, built with Qt %2</source>
        <translation>版本 %1，使用 Qt %2 构建</translation>
    </message>
    <message>
        <source>Back to stepping</source>
        <translation>回到单步执行</translation>
    </message>
</context>
<context>
    <name>rlab::LectureDocument</name>
    <message>
        <source>Untitled lecture</source>
        <translation>未命名讲义</translation>
    </message>
</context>
<context>
    <name>rlab::LectureEditor</name>
    <message>
        <source>A lecture may have at most %1 stops. Split it in two.</source>
        <translation>一份讲义最多有 %1 个站点。请拆成两份。</translation>
    </message>
    <message>
        <source>This stop belongs to a different run. Click the stop to open it, or press Use this view.</source>
        <translation>窗口显示的不是这个站点的运行。单击站点以打开，或按“使用此视图”。</translation>
    </message>
    <message>
        <source>The stop is removed. %1 brings it back.</source>
        <translation>站点已删除。按 %1 可恢复。</translation>
    </message>
    <message>
        <source>This view is already stop %1.</source>
        <translation>这个视图已经是站点 %1。</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>一个问题</translation>
    </message>
</context>
<context>
    <name>rlab::LectureExport</name>
    <message>
        <source>PowerPoint slides (*.pptx)</source>
        <translation>PowerPoint 幻灯片 (*.pptx)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Export the stops</source>
        <translation>导出站点</translation>
    </message>
    <message>
        <source>Another export is still running. Try again when it is done.</source>
        <translation>另一个导出仍在进行。请在它完成后重试。</translation>
    </message>
    <message>
        <source>Exporting the stops…</source>
        <translation>正在导出站点…</translation>
    </message>
</context>
<context>
    <name>rlab::LectureFiles</name>
    <message>
        <source>No backup of the lecture can be kept (%1). Save it soon.</source>
        <translation>无法保留讲义的备份（%1）。请尽快保存。</translation>
    </message>
    <message>
        <source>Checking the lecture…</source>
        <translation>正在检查讲义…</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Unsaved lecture</source>
        <translation>未保存的讲义</translation>
    </message>
    <message>
        <source>lecture</source>
        <translation>讲义</translation>
    </message>
    <message>
        <source>Save the lecture</source>
        <translation>保存讲义</translation>
    </message>
    <message>
        <source>Lectures (*.rlab)</source>
        <translation>讲义 (*.rlab)</translation>
    </message>
    <message>
        <source>Save a copy without notes</source>
        <translation>保存不含备注的副本</translation>
    </message>
    <message>
        <source>-students</source>
        <translation>-学生版</translation>
    </message>
    <message>
        <source>That is the lecture itself, and its notes would be lost. Choose another name.</source>
        <translation>那是讲义本身，备注会丢失。请换个名字。</translation>
    </message>
    <message>
        <source>%1 could not be saved (%2). Use Save the lecture as, in the File menu.</source>
        <translation>无法保存 %1（%2）。请使用“文件”菜单中的“讲义另存为”。</translation>
    </message>
    <message>
        <source>Set up a lesson as the class should see it, then press Add view. Do that for each stop.</source>
        <translation>把课程设置成学生应看到的样子，然后按“添加视图”。每一站都这样做。</translation>
    </message>
    <message>
        <source>Checking the lecture… %1 of %2</source>
        <translation>正在检查讲义… %1 / %2</translation>
    </message>
    <message>
        <source>Changed on disk</source>
        <translation>磁盘上的文件已更改</translation>
    </message>
    <message>
        <source>%1 has been changed since this window read it, perhaps in another window. Replacing it would lose those changes.</source>
        <translation>此窗口读取 %1 之后，它已被更改，可能是在另一个窗口中。替换它会丢失那些更改。</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>rlab::LectureNavigator</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>That was the end of the lecture.</source>
        <translation>讲义到此结束。</translation>
    </message>
    <message>
        <source>The next press opens this stop.</source>
        <translation>再按一下打开这个站点。</translation>
    </message>
    <message>
        <source>The next press opens %1.</source>
        <translation>再按一下打开%1。</translation>
    </message>
    <message>
        <source>This is the end of the lecture.</source>
        <translation>这是讲义的结尾。</translation>
    </message>
    <message>
        <source>The next press reveals the code.</source>
        <translation>再按一下揭示代码。</translation>
    </message>
    <message>
        <source>The next press reveals the future calls.</source>
        <translation>再按一下揭示后续调用。</translation>
    </message>
    <message>
        <source>The next press reveals the totals.</source>
        <translation>再按一下揭示总数。</translation>
    </message>
    <message>
        <source>The next press takes a step.</source>
        <translation>再按一下前进一步。</translation>
    </message>
    <message>
        <source>The next press reveals the answer.</source>
        <translation>下一次按键将揭晓答案。</translation>
    </message>
</context>
<context>
    <name>rlab::LecturePanel</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>rlab::LessonControls</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>rlab::LessonViews</name>
    <message>
        <source>No backup of your changes can be kept (%1). Save them soon.</source>
        <translation>无法为你的更改保留安全副本（%1）。请尽快保存。</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>正在计算…</translation>
    </message>
</context>
<context>
    <name>rlab::MainWindow</name>
    <message>
        <source>Automatic</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Lecture</source>
        <translation>讲义</translation>
    </message>
    <message>
        <source>%1 – Recursion Lab</source>
        <translation>%1 – Recursion Lab</translation>
    </message>
    <message>
        <source>Side &amp;by side with</source>
        <translation>并排比较(&amp;B)</translation>
    </message>
</context>
<context>
    <name>rlab::MarkDialog</name>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Recursive</source>
        <translation>递归</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Each program runs in a sandbox, without your files or the network.</source>
        <translation>每个程序都在沙箱中运行，无法访问你的文件和网络。</translation>
    </message>
    <message>
        <source>Zip files (*.zip)</source>
        <translation>Zip 文件 (*.zip)</translation>
    </message>
    <message>
        <source>Choose the folder or the zip with the submissions.</source>
        <translation>请选择存放作业的文件夹或 zip。</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>正在批改…</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Double-click a row to see its run.</source>
        <translation>双击某一行可查看其运行过程。</translation>
    </message>
    <message>
        <source>There is no run to show. %1</source>
        <translation>没有可显示的运行。%1</translation>
    </message>
    <message>
        <source>Recording its run…</source>
        <translation>正在记录运行过程…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>保存批改结果</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>rlab::MazeControls</name>
    <message>
        <source>Generated maze</source>
        <translation>生成的迷宫</translation>
    </message>
    <message>
        <source>Draw with blocks</source>
        <translation>用方块绘制</translation>
    </message>
    <message>
        <source>Draw with thin walls</source>
        <translation>用细墙绘制</translation>
    </message>
    <message>
        <source>Be guided</source>
        <translation>接受指引</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Drag to draw or erase walls, or to move the start or the treasure.</source>
        <translation>拖动以绘制或擦除墙，或移动起点和宝藏。</translation>
    </message>
    <message>
        <source>Draw your maze</source>
        <translation>绘制你的迷宫</translation>
    </message>
    <message>
        <source>As it is now, the search finds the treasure in %1.</source>
        <translation>按现在的样子，搜索用 %1 找到宝藏。</translation>
    </message>
    <message>
        <source>As it is now, the search finds no treasure in %1.</source>
        <translation>按现在的样子，搜索用了 %1，没有找到宝藏。</translation>
    </message>
</context>
<context>
    <name>rlab::MazeDocument</name>
    <message>
        <source>Untitled maze</source>
        <translation>未命名迷宫</translation>
    </message>
    <message>
        <source>This maze is too large to edit. Choose one with up to %1 rows and %1 columns.</source>
        <translation>这个迷宫太大，无法编辑。请选择不超过 %1 行、%1 列的迷宫。</translation>
    </message>
</context>
<context>
    <name>rlab::MazeImportDialog</name>
    <message>
        <source>choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>宝藏</translation>
    </message>
    <message>
        <source>space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Say what %1 means.</source>
        <translation>请说明 %1 的含义。</translation>
    </message>
    <message>
        <source>Click the open cell where the explorer starts.</source>
        <translation>单击探险者出发的空格。</translation>
    </message>
    <message>
        <source>Put the treasure on an open cell, or clear its field for none.</source>
        <translation>把宝藏放在空格上；不要宝藏则清空该栏。</translation>
    </message>
    <message>
        <source>Click where the treasure is, or open the maze without one.</source>
        <translation>单击宝藏所在处，或打开没有宝藏的迷宫。</translation>
    </message>
</context>
<context>
    <name>rlab::NotesWindow</name>
    <message>
        <source>%1 · presenting for %2 min</source>
        <translation>%1 · 已演示 %2 分钟</translation>
    </message>
</context>
<context>
    <name>rlab::NumberField</name>
    <message>
        <source>One less</source>
        <translation>减一</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>加一</translation>
    </message>
</context>
<context>
    <name>rlab::OutputPane</name>
    <message>
        <source>Nothing has been printed yet</source>
        <translation>尚无输出</translation>
    </message>
</context>
<context>
    <name>rlab::PaneLayout</name>
    <message>
        <source>The call tree needs a taller window.</source>
        <translation>调用树需要更高的窗口。</translation>
    </message>
</context>
<context>
    <name>rlab::PdfJob</name>
    <message numerus="yes">
        <source>%1 (%n page(s))</source>
        <translation>
            <numerusform>%1（%n 页）</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>%1 could not be written (%2). Try another folder.</source>
        <translation>无法写入 %1（%2）。请试试其他文件夹。</translation>
    </message>
</context>
<context>
    <name>rlab::PictureSaver</name>
    <message>
        <source>Save picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>%1 was not saved. The picture is a PNG, so end its name in .png.</source>
        <translation>%1 未保存。图片是 PNG 格式，文件名请以 .png 结尾。</translation>
    </message>
</context>
<context>
    <name>rlab::PracticeModes</name>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>修好它</translation>
    </message>
    <message>
        <source>&amp;Finish doing it yourself</source>
        <translation>结束自己动手(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Fix it: use correct code</source>
        <translation>修复：使用正确的代码(&amp;F)</translation>
    </message>
</context>
<context>
    <name>rlab::Predictor</name>
    <message>
        <source>This run is too small to ask about. Choose a larger input.</source>
        <translation>这次运行太小，无法出题。请选择较大的输入。</translation>
    </message>
    <message>
        <source>Start from the current line, and work out each call&apos;s values as you go.</source>
        <translation>从当前行开始，边走边算出每次调用的值。</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>再来一轮</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>The run has gone back to an earlier step. %1</source>
        <translation>运行已回到较早的一步。%1</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>告诉我答案</translation>
    </message>
    <message>
        <source>%1? %2</source>
        <translation>%1？%2</translation>
    </message>
    <message>
        <source>Show the step</source>
        <translation>显示这一步</translation>
    </message>
    <message>
        <source>The answer: %1. %2</source>
        <translation>答案：%1。%2</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>小结</translation>
    </message>
    <message>
        <source>Recursion Lab, Predict: %1</source>
        <translation>Recursion Lab，预测：%1</translation>
    </message>
    <message>
        <source>Save the summary</source>
        <translation>保存小结</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>文本文件 (*.txt)</translation>
    </message>
    <message>
        <source>Save the summary to keep each question, with your answer and the right one.</source>
        <translation>保存总结，即可保留每道题、你的回答和正确答案。</translation>
    </message>
    <message>
        <source>Click an answer, or press its letter.</source>
        <translation>点击一个答案，或按它的字母键。</translation>
    </message>
    <message>
        <source>Questions are about one run. Choose a lesson first.</source>
        <translation>问题只针对一次运行。请先选择一课。</translation>
    </message>
</context>
<context>
    <name>rlab::Presenter</name>
    <message>
        <source>%1, %2 × %3</source>
        <translation>%1，%2 × %3</translation>
    </message>
    <message>
        <source>Esc leaves</source>
        <translation>按 Esc 退出</translation>
    </message>
</context>
<context>
    <name>rlab::ProgramControls</name>
    <message>
        <source>%1 has changed. Press Run (Ctrl+R) to run it again.</source>
        <translation>%1 已更改。按“运行”（Ctrl+R）再次运行。</translation>
    </message>
    <message>
        <source>Open your own…</source>
        <translation>打开自己的程序…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>&amp;Run again</source>
        <translation>再次运行</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Choose a folder for the copy</source>
        <translation>为副本选择文件夹</translation>
    </message>
    <message>
        <source>%1 exists, or is not a source file name. Choose another folder.</source>
        <translation>%1 已存在，或不是源文件的名字。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>Edit %1 in your own editor, and then press Run.</source>
        <translation>用你自己的编辑器修改 %1，然后按“运行”。</translation>
    </message>
    <message>
        <source>Measuring n = %1…</source>
        <translation>正在测量 n = %1…</translation>
    </message>
</context>
<context>
    <name>rlab::ProgramDocument</name>
    <message>
        <source>The program was stopped.</source>
        <translation>程序已停止。</translation>
    </message>
    <message>
        <source>The source has changed on disk, so nothing was run. This is its new text: press Run to run it.</source>
        <translation>磁盘上的源代码已更改，所以没有运行。这是新的内容：按“运行”来运行它。</translation>
    </message>
    <message>
        <source>The open maze will answer the program the next time it runs.</source>
        <translation>下次运行时，当前迷宫会回答程序的提问。</translation>
    </message>
    <message>
        <source>Its output cannot be drawn in that way.</source>
        <translation>它的输出中没有这类可画的内容。</translation>
    </message>
</context>
<context>
    <name>rlab::ProgramDraft</name>
    <message>
        <source>This program has no source that can be edited.</source>
        <translation>这个程序没有可编辑的源文件。</translation>
    </message>
    <message>
        <source>The name must end in .%1, which tells the program&apos;s language.</source>
        <translation>文件名必须以 .%1 结尾，它表明程序的语言。</translation>
    </message>
    <message>
        <source>%1 exists. Choose another folder.</source>
        <translation>%1 已存在。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>%1 has changed on disk. The editor keeps your text.</source>
        <translation>磁盘上的 %1 已改变。编辑器保留你的文本。</translation>
    </message>
    <message>
        <source>%1 has changed on disk. The editor has its new text.</source>
        <translation>磁盘上的 %1 已改变。编辑器已载入新文本。</translation>
    </message>
</context>
<context>
    <name>rlab::ProgramMenu</name>
    <message>
        <source>Run the program first.</source>
        <translation>请先运行程序。</translation>
    </message>
    <message>
        <source>No number was found that could be the size n. Write it as a number in the first call, such as fib(6), or give it as input.</source>
        <translation>没有找到可以作为规模 n 的数。请在第一次调用中把它写成数字，例如 fib(6)，或作为输入给出。</translation>
    </message>
</context>
<context>
    <name>rlab::QuestionCard</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>End the round</source>
        <translation>结束本轮</translation>
    </message>
</context>
<context>
    <name>rlab::QuestionDialog</name>
    <message>
        <source>My own question</source>
        <translation>我自己的问题</translation>
    </message>
    <message>
        <source>Remove the question</source>
        <translation>删除问题</translation>
    </message>
</context>
<context>
    <name>rlab::ReportWriter</name>
    <message>
        <source>Name the file to write, ending in .csv or .html.</source>
        <translation>请指定要写入的文件，以 .csv 或 .html 结尾。</translation>
    </message>
    <message>
        <source>The folder %1 does not exist, or cannot be written to.</source>
        <translation>文件夹 %1 不存在或不可写入。</translation>
    </message>
    <message>
        <source>%1 exists. Add --force to replace it.</source>
        <translation>%1 已存在。加上 --force 可替换它。</translation>
    </message>
</context>
<context>
    <name>rlab::RunView</name>
    <message>
        <source>Beside %1</source>
        <translation>在 %1 旁边</translation>
    </message>
</context>
<context>
    <name>rlab::StackModel</name>
    <message>
        <source>returned, and is no longer active</source>
        <translation>已返回，不再活动</translation>
    </message>
    <message>
        <source>returned %1</source>
        <translation>返回了 %1</translation>
    </message>
    <message>
        <source>running line %1</source>
        <translation>正在执行第 %1 行</translation>
    </message>
    <message>
        <source>waits at line %1</source>
        <translation>在第 %1 行等待</translation>
    </message>
    <message>
        <source>waits at line %1, then %2</source>
        <translation>在第 %1 行等待，然后 %2</translation>
    </message>
    <message>
        <source>back at line %1</source>
        <translation>回到第 %1 行</translation>
    </message>
    <message>
        <source>back at line %1, then %2</source>
        <translation>回到第 %1 行，然后第 %2 行</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>returned</source>
        <translation>已返回</translation>
    </message>
</context>
<context>
    <name>rlab::StackPane</name>
    <message>
        <source>depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>No call is active</source>
        <translation>没有活动的调用</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>调用栈</translation>
    </message>
    <message numerus="yes">
        <source>Call stack, above %1 outer call(s)</source>
        <translation>
            <numerusform>调用栈，下面还有 %1 个外层调用</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rlab::SvgWriter</name>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
</context>
<context>
    <name>rlab::Timeline</name>
    <message>
        <source>The totals are hidden</source>
        <translation>总数已隐藏</translation>
    </message>
</context>
<context>
    <name>rlab::TimelinePreview</name>
    <message>
        <source>call %1 · depth %2</source>
        <translation>调用 %1 · 深度 %2</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>移动 %1</translation>
    </message>
</context>
<context>
    <name>rlab::TowerControls</name>
    <message>
        <source>Move disc %1 from %2 to %3. From here, the shortest way takes %4.</source>
        <translation>把圆盘 %1 从 %2 移到 %3。从这里起，最短需要 %4。</translation>
    </message>
</context>
<context>
    <name>rlab::TransportBar</name>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Leap of faith: each call below depth %1 now takes one step. Press Step.</source>
        <translation>信任之跃：深度超过 %1 的调用现在都只占一步。请按“单步”。</translation>
    </message>
    <message>
        <source>This run has no smaller call to trust.</source>
        <translation>这次运行没有可以信任的更小调用。</translation>
    </message>
</context>
<context>
    <name>rlab::TreePane</name>
    <message>
        <source>The same arguments as call %1</source>
        <translation>实参与第 %1 次调用相同</translation>
    </message>
    <message>
        <source>Call %1, at depth %2</source>
        <translation>第 %1 次调用，深度 %2</translation>
    </message>
    <message>
        <source>%1 and %2 in all</source>
        <translation>共 %1、%2</translation>
    </message>
    <message>
        <source>Click to go there</source>
        <translation>单击以跳转</translation>
    </message>
    <message>
        <source>Click to open</source>
        <translation>单击以展开</translation>
    </message>
    <message>
        <source>No call has been made</source>
        <translation>尚未发生调用</translation>
    </message>
    <message>
        <source>Call tree</source>
        <translation>调用树</translation>
    </message>
    <message>
        <source>Go to this call</source>
        <translation>跳到这次调用</translation>
    </message>
    <message>
        <source>Go to its return</source>
        <translation>跳到它的返回</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>折叠</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>展开</translation>
    </message>
    <message>
        <source>Reset folds and zoom</source>
        <translation>重置折叠和缩放</translation>
    </message>
    <message>
        <source>Uses the result that call %1 worked out</source>
        <translation>使用第 %1 次调用算出的结果</translation>
    </message>
    <message>
        <source>Its calls of helper functions are folded. Its menu opens them.</source>
        <translation>它对辅助函数的调用已折叠，可从它的菜单中展开。</translation>
    </message>
    <message>
        <source>Show its helper calls</source>
        <translation>显示它的辅助调用</translation>
    </message>
</context>
<context>
    <name>rlab::WorksheetDialog</name>
    <message>
        <source>%1-worksheet</source>
        <translation>%1-练习卷</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>替换 %1 吗？</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>正在写入…</translation>
    </message>
    <message>
        <source>Choose at least one topic.</source>
        <translation>请至少选择一种题型。</translation>
    </message>
    <message numerus="yes">
        <source>A sheet has %n page(s).</source>
        <translation>
            <numerusform>每份练习有 %n 页。</numerusform>
        </translation>
    </message>
</context>
</TS>

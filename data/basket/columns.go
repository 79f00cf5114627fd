package basket

import (
	"slices"
	"strings"

	"logatlas/data/table"
)

// The synonyms of the columns, best first. Headers match with any spacing.
const (
	basketNames = `basketid transaction transactionid tid transid orderid orderno ordernumber invoice invoiceno invoiceid
		receipt cart cartid order 购物篮 事务 事务编号 事务id 交易 交易号 交易编号 交易id 订单 订单号 订单编号 订单id`
	sequenceNames = `sequence sequenceid seqid sid seq 序列 序列号 序列编号 序列id`
	sessionNames  = `session sessionid visit visitid case caseid 会话 会话编号 会话id`
	userNames     = `user userid username uid login account customer customerid visitor visitorid member memberid membernumber
		client clientid 用户 用戶 用户名 用户id 用户编号 账号 客户 顾客 会员`
	itemKeyNames = `item itemid itemcode dataset datasetid dataid product productid sku stockcode resource resourceid
		page url path file filename doi 项目 項目 项 物品 商品 商品编号 商品id 产品 数据集 数据集编号 数据集id 数据编号 数据 资源 条目 页面 文件`
	itemTitleNames = `itemname datasetname productname itemdescription 数据集名称 数据名称 商品名称`
	itemNames      = itemKeyNames + " " + itemTitleNames + " event activity"
)

func want(name string, synonyms ...string) table.Want {
	return table.Want{Name: name, Synonyms: strings.Fields(strings.Join(synonyms, " "))}
}

func optional(w table.Want) table.Want {
	w.Optional = true
	return w
}

func basketWants() []table.Want {
	return []table.Want{want("basket", basketNames, sessionNames, sequenceNames, userNames), want("item", itemNames)}
}

func sequenceWants() []table.Want {
	return append(eventWants(want("sequence", sequenceNames, sessionNames, userNames)),
		optional(want("class", "classlabel label outcome 类别 类 分类 标签")))
}

func recordWants() []table.Want { return eventWants(want("user", userNames)) }

func eventWants(key table.Want) []table.Want {
	times := table.TimeWants("eid", "event id", "step", "position", "t", "顺序", "步骤")
	return slices.Concat([]table.Want{key}, times, []table.Want{want("item", itemNames)})
}

func catalogWants() []table.Want {
	return []table.Want{
		want("item", itemKeyNames, "slug id identifier code 编号 代码 标识"),
		want("title", "itemtitle datasettitle 标题 题名", itemTitleNames, "name 名称 label description"),
		optional(want("category", "theme subject topic group class type 类别 分类 主题 学科 类型")),
	}
}

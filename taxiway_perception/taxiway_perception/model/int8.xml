<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="image" type="Parameter" version="opset1">
			<data shape="1,?,?,3" element_type="u8" />
			<output>
				<port id="0" precision="U8" names="image">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="gains" type="Parameter" version="opset1">
			<data shape="1,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="gains">
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="ShapeOf_8" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="Broadcast_9" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/Slice_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8" names="/Reshape_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="Constant_32" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="15" name="/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_4_output_0" />
			</output>
		</layer>
		<layer id="18" name="Constant_20" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="19" name="/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_output_0" />
			</output>
		</layer>
		<layer id="20" name="Constant_44" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_124">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_1_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="/ConstantOfShape" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/ConstantOfShape_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="/Expand" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Expand_output_0">
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="Constant_48" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_129">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="/Concat_2" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_2_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="Convert_39" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="/Tile" type="Tile" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Tile_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Unsqueeze_2_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="/Constant_8" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="32" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_8_output_0" />
			</output>
		</layer>
		<layer id="36" name="/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Sub_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="/Shape_3" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_3_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_9_output_0" />
			</output>
		</layer>
		<layer id="39" name="Constant_54" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="40" name="/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="41" name="Constant_69" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_151">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="/Shape_4" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_4_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_10_output_0" />
			</output>
		</layer>
		<layer id="45" name="Constant_58" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="46" name="/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_2_output_0" />
			</output>
		</layer>
		<layer id="47" name="Constant_71" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_153">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="/Unsqueeze_4" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="Constant_73" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_155">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="/Unsqueeze_5" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="/Shape_5" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_5_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="/Constant_11" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="40" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_11_output_0" />
			</output>
		</layer>
		<layer id="53" name="Constant_62" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="54" name="/Gather_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_3_output_0" />
			</output>
		</layer>
		<layer id="55" name="Constant_75" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_157">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="/Unsqueeze_6" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="/Concat_3" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_3_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="Constant_74" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="48" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_output_0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="onnx::Conv_283" type="Const" version="opset1">
			<data element_type="f32" shape="16, 3, 4, 4" offset="80" size="3072" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_283">
					<dim>16</dim>
					<dim>3</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="/at_4/at_4.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="4, 4" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="onnx::Conv_284" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="3152" size="64" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_284">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="Constant_81" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="ShapeOf_87" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="ShapeOf_79" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="ShapeOf_80" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="Constant_82" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="Subtract_83" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="Broadcast_84" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="Concat_88" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="Reshape_89" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="/at_4/at_4.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/at_4/at_4.0/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="/at_4/at_4.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/at_4/at_4.2/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="/at_8/at_8.0/at_8.0.0/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="76" name="/at_8/at_8.0/at_8.0.0/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3220" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="77" name="/at_8/at_8.0/at_8.0.0/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="78" name="/at_8/at_8.0/at_8.0.0/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3220" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="79" name="/at_8/at_8.0/at_8.0.0/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="Constant_11062" type="Const" version="opset1">
			<data element_type="i8" shape="32, 16, 3, 3" offset="3224" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="Convert_11063" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="Constant_11064" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="7832" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="/at_8/at_8.0/at_8.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="/at_8/at_8.0/at_8.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="onnx::Conv_287" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="7960" size="128" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_287">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="Constant_97" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="ShapeOf_103" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="ShapeOf_95" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="ShapeOf_96" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="Constant_98" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="Subtract_99" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="Broadcast_100" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="Concat_104" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="Reshape_105" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="/at_8/at_8.0/at_8.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/at_8/at_8.0/at_8.0.0/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="/at_8/at_8.0/at_8.0.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/at_8/at_8.0/at_8.0.2/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="/at_8/at_8.0/at_8.0.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="98" name="/at_8/at_8.0/at_8.0.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="8088" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="99" name="/at_8/at_8.0/at_8.0.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="100" name="/at_8/at_8.0/at_8.0.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="8088" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="101" name="/at_8/at_8.0/at_8.0.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="Constant_11066" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="8092" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="Convert_11067" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="Constant_11068" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="17308" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="/at_8/at_8.1/at_8.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="/at_8/at_8.1/at_8.1.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="onnx::Conv_290" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="17436" size="128" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_290">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="Constant_113" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="ShapeOf_119" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="ShapeOf_111" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="ShapeOf_112" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="Constant_114" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="Subtract_115" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="Broadcast_116" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="Concat_120" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="Reshape_121" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="/at_8/at_8.1/at_8.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/at_8/at_8.1/at_8.1.0/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="/at_8/at_8.1/at_8.1.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/at_8/at_8.1/at_8.1.2/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="/to_8/Add/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="120" name="/to_8/Add/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="17564" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="121" name="/to_8/Add/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="122" name="/to_8/Add/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="17564" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="123" name="/to_8/Add/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="/at_16/at_16.0/at_16.0.0/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="125" name="/at_16/at_16.0/at_16.0.0/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="17564" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="126" name="/at_16/at_16.0/at_16.0.0/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="127" name="/at_16/at_16.0/at_16.0.0/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="17564" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="128" name="/at_16/at_16.0/at_16.0.0/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="Constant_11070" type="Const" version="opset1">
			<data element_type="i8" shape="64, 32, 3, 3" offset="17568" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="Convert_11071" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="Constant_11072" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="36000" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="/at_16/at_16.0/at_16.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="/at_16/at_16.0/at_16.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="onnx::Conv_293" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="36256" size="256" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_293">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="Constant_129" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="ShapeOf_135" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="ShapeOf_127" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="ShapeOf_128" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="Constant_130" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="Subtract_131" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="Broadcast_132" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="Concat_136" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="Reshape_137" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="/at_16/at_16.0/at_16.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/at_16/at_16.0/at_16.0.0/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="/at_16/at_16.0/at_16.0.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/at_16/at_16.0/at_16.0.2/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="/at_16/at_16.0/at_16.0.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="147" name="/at_16/at_16.0/at_16.0.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="36512" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="148" name="/at_16/at_16.0/at_16.0.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="149" name="/at_16/at_16.0/at_16.0.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="36512" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="150" name="/at_16/at_16.0/at_16.0.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="Constant_11074" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="36516" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="Convert_11075" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="Constant_11076" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="73380" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="/at_16/at_16.1/at_16.1.0/at_16.1.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="/at_16/at_16.1/at_16.1.0/at_16.1.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="onnx::Conv_296" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="73636" size="256" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_296">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="Constant_145" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="ShapeOf_151" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="ShapeOf_143" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="ShapeOf_144" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="Constant_146" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="Subtract_147" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="Broadcast_148" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="Concat_152" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="Reshape_153" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="/at_16/at_16.1/at_16.1.0/at_16.1.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/at_16/at_16.1/at_16.1.0/at_16.1.0.0/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="/at_16/at_16.1/at_16.1.0/at_16.1.0.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/at_16/at_16.1/at_16.1.0/at_16.1.0.2/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="/at_16/at_16.1/at_16.1.0/at_16.1.0.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="169" name="/at_16/at_16.1/at_16.1.0/at_16.1.0.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="73892" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="170" name="/at_16/at_16.1/at_16.1.0/at_16.1.0.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="171" name="/at_16/at_16.1/at_16.1.0/at_16.1.0.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="73892" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="172" name="/at_16/at_16.1/at_16.1.0/at_16.1.0.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="/at_16/at_16.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/at_16/at_16.1/Add_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="/at_16/at_16.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="175" name="/at_16/at_16.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="73896" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="176" name="/at_16/at_16.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="177" name="/at_16/at_16.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="73896" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="178" name="/at_16/at_16.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="Constant_11078" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="73900" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="Convert_11079" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="Constant_11080" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="110764" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="/at_16/at_16.2/at_16.2.0/at_16.2.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="/at_16/at_16.2/at_16.2.0/at_16.2.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="onnx::Conv_299" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="111020" size="256" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_299">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="Constant_162" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="ShapeOf_168" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="ShapeOf_160" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="ShapeOf_161" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="Constant_163" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="Subtract_164" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="Broadcast_165" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="Concat_169" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="Reshape_170" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="/at_16/at_16.2/at_16.2.0/at_16.2.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/at_16/at_16.2/at_16.2.0/at_16.2.0.0/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="/at_16/at_16.2/at_16.2.0/at_16.2.0.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/at_16/at_16.2/at_16.2.0/at_16.2.0.2/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="/at_16/at_16.2/at_16.2.0/at_16.2.0.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="197" name="/at_16/at_16.2/at_16.2.0/at_16.2.0.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="111276" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="198" name="/at_16/at_16.2/at_16.2.0/at_16.2.0.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="199" name="/at_16/at_16.2/at_16.2.0/at_16.2.0.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="111276" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="200" name="/at_16/at_16.2/at_16.2.0/at_16.2.0.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="/at_16/at_16.2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/at_16/at_16.2/Add_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="/at_16/at_16.2/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="203" name="/at_16/at_16.2/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="111280" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="204" name="/at_16/at_16.2/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="205" name="/at_16/at_16.2/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="111280" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="206" name="/at_16/at_16.2/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="Constant_11082" type="Const" version="opset1">
			<data element_type="i8" shape="96, 64, 3, 3" offset="111284" size="55296" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="Convert_11083" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="Constant_11084" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="166580" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="/at_32/at_32.0/at_32.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="/at_32/at_32.0/at_32.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="onnx::Conv_302" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="166964" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_302">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="Constant_179" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="ShapeOf_185" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="ShapeOf_177" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="ShapeOf_178" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="Constant_180" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="Subtract_181" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="Broadcast_182" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="Concat_186" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="Reshape_187" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="/at_32/at_32.0/at_32.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/at_32/at_32.0/at_32.0.0/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="/at_32/at_32.0/at_32.0.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/at_32/at_32.0/at_32.0.2/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="/at_32/at_32.0/at_32.0.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="225" name="/at_32/at_32.0/at_32.0.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="167348" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="226" name="/at_32/at_32.0/at_32.0.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="227" name="/at_32/at_32.0/at_32.0.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="167348" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="228" name="/at_32/at_32.0/at_32.0.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="onnx::Conv_304" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 17, 1" offset="167352" size="6528" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_304">
					<dim>96</dim>
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="Constant_194" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="173880" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="ShapeOf_195" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="Constant_192" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="233" name="Constant_193" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="173888" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="VariadicSplit_196" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="Divide_197" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="Concat_198" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="Reshape_199" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="/at_32/at_32.1/at_32.1.0/at_32.1.0.0/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 1" offset="173904" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="/at_32/at_32.1/at_32.1.0/at_32.1.0.0/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 1" offset="174288" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="/at_32/at_32.1/at_32.1.0/at_32.1.0.0/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 1" offset="173904" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="/at_32/at_32.1/at_32.1.0/at_32.1.0.0/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 1" offset="174288" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="/at_32/at_32.1/at_32.1.0/at_32.1.0.0/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="/at_32/at_32.1/at_32.1.0/at_32.1.0.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="8, 0" pads_end="8, 0" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="onnx::Conv_305" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="174672" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_305">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="Constant_241" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="ShapeOf_247" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="ShapeOf_239" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="ShapeOf_240" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="Constant_242" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="Subtract_243" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="Broadcast_244" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="Concat_248" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="Reshape_249" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="/at_32/at_32.1/at_32.1.0/at_32.1.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/at_32/at_32.1/at_32.1.0/at_32.1.0.0/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="/at_32/at_32.1/at_32.1.0/at_32.1.0.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/at_32/at_32.1/at_32.1.0/at_32.1.0.2/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="/at_32/at_32.1/at_32.1.0/at_32.1.0.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="257" name="/at_32/at_32.1/at_32.1.0/at_32.1.0.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="175056" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="258" name="/at_32/at_32.1/at_32.1.0/at_32.1.0.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="259" name="/at_32/at_32.1/at_32.1.0/at_32.1.0.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="175056" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="260" name="/at_32/at_32.1/at_32.1.0/at_32.1.0.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="Constant_11086" type="Const" version="opset1">
			<data element_type="i8" shape="96, 96, 1, 1" offset="175060" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="Convert_11087" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="Constant_11088" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="184276" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="/at_32/at_32.1/at_32.1.1/at_32.1.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="/at_32/at_32.1/at_32.1.1/at_32.1.1.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="onnx::Conv_308" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="184660" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_308">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="Constant_257" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="ShapeOf_263" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="ShapeOf_255" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="ShapeOf_256" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="Constant_258" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="Subtract_259" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="Broadcast_260" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="Concat_264" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="Reshape_265" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="/at_32/at_32.1/at_32.1.1/at_32.1.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/at_32/at_32.1/at_32.1.1/at_32.1.1.0/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="/at_32/at_32.1/at_32.1.1/at_32.1.1.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/at_32/at_32.1/at_32.1.1/at_32.1.1.2/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="/at_32/at_32.1/at_32.1.1/at_32.1.1.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="279" name="/at_32/at_32.1/at_32.1.1/at_32.1.1.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="185044" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="280" name="/at_32/at_32.1/at_32.1.1/at_32.1.1.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="281" name="/at_32/at_32.1/at_32.1.1/at_32.1.1.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="185044" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="282" name="/at_32/at_32.1/at_32.1.1/at_32.1.1.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="/at_32/at_32.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/at_32/at_32.1/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="/at_32/at_32.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="285" name="/at_32/at_32.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="185048" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="286" name="/at_32/at_32.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="287" name="/at_32/at_32.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="185048" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="288" name="/at_32/at_32.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="Constant_11090" type="Const" version="opset1">
			<data element_type="i8" shape="96, 96, 3, 3" offset="185052" size="82944" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="Convert_11091" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="Constant_11092" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="267996" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="/at_32/at_32.2/at_32.2.0/at_32.2.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="/at_32/at_32.2/at_32.2.0/at_32.2.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="2, 2" pads_begin="2, 2" pads_end="2, 2" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="onnx::Conv_311" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="268380" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_311">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="Constant_274" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="ShapeOf_280" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="ShapeOf_272" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="ShapeOf_273" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="Constant_275" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="Subtract_276" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="Broadcast_277" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="Concat_281" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="Reshape_282" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="/at_32/at_32.2/at_32.2.0/at_32.2.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/at_32/at_32.2/at_32.2.0/at_32.2.0.0/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="/at_32/at_32.2/at_32.2.0/at_32.2.0.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/at_32/at_32.2/at_32.2.0/at_32.2.0.2/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="/at_32/at_32.2/at_32.2.0/at_32.2.0.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="307" name="/at_32/at_32.2/at_32.2.0/at_32.2.0.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="268764" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="308" name="/at_32/at_32.2/at_32.2.0/at_32.2.0.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="309" name="/at_32/at_32.2/at_32.2.0/at_32.2.0.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="268764" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="310" name="/at_32/at_32.2/at_32.2.0/at_32.2.0.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="/at_32/at_32.2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/at_32/at_32.2/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="/at_32/at_32.2/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="313" name="/at_32/at_32.2/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="268768" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="314" name="/at_32/at_32.2/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="315" name="/at_32/at_32.2/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="268768" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="316" name="/at_32/at_32.2/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="onnx::Conv_313" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 13" offset="268772" size="4992" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_313">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>13</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="Constant_290" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="173880" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="ShapeOf_291" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>13</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="Constant_288" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="321" name="Constant_289" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="173888" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="VariadicSplit_292" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="Divide_293" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="Concat_294" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="Reshape_295" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>13</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>13</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="/at_32/at_32.3/at_32.3.0/at_32.3.0.0/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 13" offset="273764" size="4992" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>13</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="/at_32/at_32.3/at_32.3.0/at_32.3.0.0/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 13" offset="278756" size="4992" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>13</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="/at_32/at_32.3/at_32.3.0/at_32.3.0.0/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 13" offset="273764" size="4992" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>13</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="/at_32/at_32.3/at_32.3.0/at_32.3.0.0/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 13" offset="278756" size="4992" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>13</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="/at_32/at_32.3/at_32.3.0/at_32.3.0.0/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>13</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>13</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>13</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>13</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>13</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>13</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="/at_32/at_32.3/at_32.3.0/at_32.3.0.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="0, 6" pads_end="0, 6" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>13</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="onnx::Conv_314" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="283748" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_314">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="Constant_337" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="ShapeOf_343" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="ShapeOf_335" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="ShapeOf_336" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="Constant_338" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="Subtract_339" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="Broadcast_340" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="Concat_344" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="Reshape_345" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="/at_32/at_32.3/at_32.3.0/at_32.3.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/at_32/at_32.3/at_32.3.0/at_32.3.0.0/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="/at_32/at_32.3/at_32.3.0/at_32.3.0.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/at_32/at_32.3/at_32.3.0/at_32.3.0.2/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="/at_32/at_32.3/at_32.3.0/at_32.3.0.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="345" name="/at_32/at_32.3/at_32.3.0/at_32.3.0.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="284132" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="346" name="/at_32/at_32.3/at_32.3.0/at_32.3.0.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="347" name="/at_32/at_32.3/at_32.3.0/at_32.3.0.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="284132" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="348" name="/at_32/at_32.3/at_32.3.0/at_32.3.0.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="Constant_11094" type="Const" version="opset1">
			<data element_type="i8" shape="96, 96, 1, 1" offset="284136" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="Convert_11095" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="Constant_11096" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="293352" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="/at_32/at_32.3/at_32.3.1/at_32.3.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="/at_32/at_32.3/at_32.3.1/at_32.3.1.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="onnx::Conv_317" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="293736" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_317">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="Constant_353" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="ShapeOf_359" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="ShapeOf_351" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="ShapeOf_352" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="Constant_354" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="Subtract_355" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="Broadcast_356" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="Concat_360" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="Reshape_361" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="/at_32/at_32.3/at_32.3.1/at_32.3.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/at_32/at_32.3/at_32.3.1/at_32.3.1.0/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="/at_32/at_32.3/at_32.3.1/at_32.3.1.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/at_32/at_32.3/at_32.3.1/at_32.3.1.2/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="/at_32/at_32.3/at_32.3.1/at_32.3.1.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="367" name="/at_32/at_32.3/at_32.3.1/at_32.3.1.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="294120" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="368" name="/at_32/at_32.3/at_32.3.1/at_32.3.1.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="369" name="/at_32/at_32.3/at_32.3.1/at_32.3.1.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="294120" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="370" name="/at_32/at_32.3/at_32.3.1/at_32.3.1.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="/at_32/at_32.3/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/at_32/at_32.3/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="/at_32/at_32.3/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="373" name="/at_32/at_32.3/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="294124" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="374" name="/at_32/at_32.3/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="375" name="/at_32/at_32.3/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="294124" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="376" name="/at_32/at_32.3/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="onnx::Conv_319" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 17, 1" offset="294128" size="6528" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_319">
					<dim>96</dim>
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="Constant_369" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="173880" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="ShapeOf_370" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="Constant_367" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="381" name="Constant_368" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="173888" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="VariadicSplit_371" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="Divide_372" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="Concat_373" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="Reshape_374" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="/at_32/at_32.4/at_32.4.0/at_32.4.0.0/Conv/WithoutBiases/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 1" offset="300656" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="/at_32/at_32.4/at_32.4.0/at_32.4.0.0/Conv/WithoutBiases/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 1" offset="301040" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="/at_32/at_32.4/at_32.4.0/at_32.4.0.0/Conv/WithoutBiases/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 1" offset="300656" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="/at_32/at_32.4/at_32.4.0/at_32.4.0.0/Conv/WithoutBiases/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 1" offset="301040" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="/at_32/at_32.4/at_32.4.0/at_32.4.0.0/Conv/WithoutBiases/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="/at_32/at_32.4/at_32.4.0/at_32.4.0.0/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="8, 0" pads_end="8, 0" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="onnx::Conv_320" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="301424" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_320">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="Constant_416" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="ShapeOf_422" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="ShapeOf_414" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="ShapeOf_415" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="Constant_417" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="Subtract_418" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="Broadcast_419" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="Concat_423" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="Reshape_424" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="/at_32/at_32.4/at_32.4.0/at_32.4.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/at_32/at_32.4/at_32.4.0/at_32.4.0.0/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="/at_32/at_32.4/at_32.4.0/at_32.4.0.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/at_32/at_32.4/at_32.4.0/at_32.4.0.2/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="/at_32/at_32.4/at_32.4.0/at_32.4.0.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="405" name="/at_32/at_32.4/at_32.4.0/at_32.4.0.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="301808" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="406" name="/at_32/at_32.4/at_32.4.0/at_32.4.0.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="407" name="/at_32/at_32.4/at_32.4.0/at_32.4.0.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="301808" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="408" name="/at_32/at_32.4/at_32.4.0/at_32.4.0.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="Constant_11098" type="Const" version="opset1">
			<data element_type="i8" shape="96, 96, 3, 3" offset="301812" size="82944" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="Convert_11099" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="Constant_11100" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="384756" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="/at_32/at_32.4/at_32.4.1/at_32.4.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="/at_32/at_32.4/at_32.4.1/at_32.4.1.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="onnx::Conv_323" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="385140" size="384" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_323">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="Constant_432" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="ShapeOf_438" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="ShapeOf_430" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="ShapeOf_431" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="Constant_433" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="Subtract_434" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="Broadcast_435" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="Concat_439" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="Reshape_440" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="/at_32/at_32.4/at_32.4.1/at_32.4.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/at_32/at_32.4/at_32.4.1/at_32.4.1.0/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="/at_32/at_32.4/at_32.4.1/at_32.4.1.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/at_32/at_32.4/at_32.4.1/at_32.4.1.2/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="/at_32/at_32.4/at_32.4.1/at_32.4.1.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="427" name="/at_32/at_32.4/at_32.4.1/at_32.4.1.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="385524" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="428" name="/at_32/at_32.4/at_32.4.1/at_32.4.1.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="429" name="/at_32/at_32.4/at_32.4.1/at_32.4.1.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="385524" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="430" name="/at_32/at_32.4/at_32.4.1/at_32.4.1.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="/at_32/at_32.4/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/at_32/at_32.4/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="/at_32/at_32.4/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="433" name="/at_32/at_32.4/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="385528" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="434" name="/at_32/at_32.4/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="435" name="/at_32/at_32.4/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="385528" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="436" name="/at_32/at_32.4/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="Constant_11102" type="Const" version="opset1">
			<data element_type="i8" shape="64, 96, 1, 1" offset="385532" size="6144" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="Convert_11103" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="Constant_11104" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="391676" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="/to_16/narrow/Conv/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="/to_16/narrow/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/to_16/narrow/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="/to_16/narrow/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="391932" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="443" name="/to_16/narrow/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="391936" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="444" name="/to_16/narrow/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="391932" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="445" name="/to_16/narrow/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="391936" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="446" name="/to_16/narrow/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="/to_16/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="391940" size="16" />
			<output>
				<port id="0" precision="FP32" names="/to_16/Constant_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="/to_16/Resize" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/to_16/Resize_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="/to_16/Resize/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="391932" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="450" name="/to_16/Resize/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="391936" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="451" name="/to_16/Resize/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="391932" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="452" name="/to_16/Resize/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="391936" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="453" name="/to_16/Resize/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="/to_16/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/to_16/Add_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="/to_16/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="391956" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="456" name="/to_16/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="391960" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="457" name="/to_16/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="391956" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="458" name="/to_16/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="391960" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="459" name="/to_16/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="Constant_11106" type="Const" version="opset1">
			<data element_type="i8" shape="48, 64, 3, 3" offset="391964" size="27648" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="Convert_11107" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="Constant_11108" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="419612" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="/to_16/mix/mix.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="/to_16/mix/mix.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="onnx::Conv_326" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="419804" size="192" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_326">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="Constant_456" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="ShapeOf_462" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="ShapeOf_454" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="ShapeOf_455" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="Constant_457" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="Subtract_458" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="Broadcast_459" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="Concat_463" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="Reshape_464" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="/to_16/mix/mix.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/to_16/mix/mix.0/Conv_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="/to_16/mix/mix.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/to_16/mix/mix.2/Relu_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="/to_8/narrow/Conv/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="478" name="/to_8/narrow/Conv/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="419996" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="479" name="/to_8/narrow/Conv/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="480" name="/to_8/narrow/Conv/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="419996" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="481" name="/to_8/narrow/Conv/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="Constant_11110" type="Const" version="opset1">
			<data element_type="i8" shape="32, 48, 1, 1" offset="420000" size="1536" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="Convert_11111" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="Constant_11112" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="421536" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="/to_8/narrow/Conv/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="/to_8/narrow/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/to_8/narrow/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="/to_8/narrow/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="421664" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="488" name="/to_8/narrow/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="421668" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="489" name="/to_8/narrow/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="421664" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="490" name="/to_8/narrow/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="421668" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="491" name="/to_8/narrow/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="/to_8/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="391940" size="16" />
			<output>
				<port id="0" precision="FP32" names="/to_8/Constant_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="/to_8/Resize" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/to_8/Resize_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="/to_8/Resize/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="421664" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="495" name="/to_8/Resize/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="421668" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="496" name="/to_8/Resize/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="421664" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="497" name="/to_8/Resize/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="421668" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="498" name="/to_8/Resize/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="/to_8/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/to_8/Add_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="/to_8/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="421672" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="501" name="/to_8/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="421676" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="502" name="/to_8/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="421672" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="503" name="/to_8/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="421676" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="504" name="/to_8/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="Constant_11114" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="421680" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="Convert_11115" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="Constant_11116" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="430896" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="/to_8/mix/mix.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="/to_8/mix/mix.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="onnx::Conv_329" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="431024" size="128" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_329">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="Constant_479" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="ShapeOf_485" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="ShapeOf_477" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="ShapeOf_478" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="Constant_480" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="Subtract_481" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="Broadcast_482" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="Concat_486" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="Reshape_487" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="/to_8/mix/mix.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/to_8/mix/mix.0/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="/to_8/mix/mix.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/to_8/mix/mix.2/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="network.to_4.narrow.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 32, 1, 1" offset="431152" size="2048" />
			<output>
				<port id="0" precision="FP32" names="network.to_4.narrow.weight">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="/to_4/narrow/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/to_4/narrow/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="/to_4/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="391940" size="16" />
			<output>
				<port id="0" precision="FP32" names="/to_4/Constant_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="/to_4/Resize" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/to_4/Resize_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="/to_4/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/to_4/Add_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="/to_4/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="433200" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="528" name="/to_4/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="433204" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="529" name="/to_4/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="433200" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="530" name="/to_4/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="433204" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="531" name="/to_4/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="Constant_11118" type="Const" version="opset1">
			<data element_type="i8" shape="16, 16, 3, 3" offset="433208" size="2304" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="Convert_11119" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="Constant_11120" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="435512" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="/to_4/mix/mix.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="/to_4/mix/mix.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="onnx::Conv_332" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="435576" size="64" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_332">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="Constant_502" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="ShapeOf_508" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="ShapeOf_500" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="ShapeOf_501" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="Constant_503" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="Subtract_504" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="Broadcast_505" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="Concat_509" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="Reshape_510" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="/to_4/mix/mix.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/to_4/mix/mix.0/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="fine" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="fine">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="/AveragePool" type="AvgPool" version="opset1">
			<data kernel="4, 4" strides="4, 4" pads_begin="0, 0" pads_end="0, 0" exclude-pad="false" auto_pad="explicit" rounding_type="floor" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/AveragePool_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="/MaxPool" type="MaxPool" version="opset8">
			<data strides="4, 4" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" kernel="4, 4" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/MaxPool_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="/AveragePool_1" type="AvgPool" version="opset1">
			<data kernel="4, 4" strides="4, 4" pads_begin="0, 0" pads_end="0, 0" exclude-pad="false" auto_pad="explicit" rounding_type="floor" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/AveragePool_1_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="/MaxPool_1" type="MaxPool" version="opset8">
			<data strides="4, 4" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" kernel="4, 4" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/MaxPool_1_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="/AveragePool_2" type="AvgPool" version="opset1">
			<data kernel="2, 2" strides="2, 2" pads_begin="0, 0" pads_end="0, 0" exclude-pad="false" auto_pad="explicit" rounding_type="floor" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/AveragePool_2_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="/Concat_4" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="6" precision="FP32" names="/Concat_4_output_0">
					<dim>1</dim>
					<dim>144</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="Constant_572" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="435640" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="cells" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="cells">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="/Constant_13" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="435672" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_13_output_0" />
			</output>
		</layer>
		<layer id="558" name="/Constant_12" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3216" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_12_output_0" />
			</output>
		</layer>
		<layer id="559" name="onnx::Conv_339" type="Const" version="opset1">
			<data element_type="f32" shape="48, 16, 1, 1" offset="435676" size="3072" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_339">
					<dim>48</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="onnx::Conv_342" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="438748" size="192" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_342">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="Constant_524" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="ShapeOf_530" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="ShapeOf_522" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="ShapeOf_523" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="Constant_525" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="Subtract_526" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="Broadcast_527" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="Concat_531" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="Reshape_532" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Conv_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="Maximum_536" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Clip_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="/Cast_1" type="Convert" version="opset1">
			<data destination_type="u8" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="U8" names="/Cast_1_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="Constant_539" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="435640" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8" names="/Transpose_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="/Shape_6" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_6_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="/Constant_16" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_16_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="/Constant_14" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="438944" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_14_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="/Constant_15" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="438952" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_15_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="/Mod" type="FloorMod" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Mod_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="/Constant_17" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_17_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="Constant_548" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="ShapeOf_549" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="Broadcast_550" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="Constant_554" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/Slice_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="/Constant_21" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="438960" size="16" />
			<output>
				<port id="0" precision="I64" names="/Constant_21_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="/Constant_18" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_18_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="/Constant_19" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_19_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="/Constant_20" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="438976" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_20_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="Constant_561" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="ShapeOf_562" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="Broadcast_563" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="Constant_567" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/Slice_2_output_0">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="/Concat_5" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64">
					<dim>0</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/Concat_5_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="logits" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8" names="logits">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="logits/sink_port_0" type="Result" version="opset1" output_names="logits">
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>12</dim>
				</port>
			</input>
		</layer>
		<layer id="603" name="cells/sink_port_0" type="Result" version="opset1" output_names="cells">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>144</dim>
				</port>
			</input>
		</layer>
		<layer id="604" name="fine/sink_port_0" type="Result" version="opset1" output_names="fine">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="51" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="2" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="43" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="37" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="16" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="12" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="25" to-port="0" />
		<edge from-layer="2" from-port="1" to-layer="9" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="6" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="9" to-port="1" />
		<edge from-layer="4" from-port="0" to-layer="9" to-port="2" />
		<edge from-layer="5" from-port="0" to-layer="7" to-port="0" />
		<edge from-layer="6" from-port="1" to-layer="7" to-port="1" />
		<edge from-layer="7" from-port="2" to-layer="9" to-port="3" />
		<edge from-layer="8" from-port="0" to-layer="9" to-port="4" />
		<edge from-layer="9" from-port="5" to-layer="11" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="11" to-port="1" />
		<edge from-layer="11" from-port="2" to-layer="12" to-port="1" />
		<edge from-layer="12" from-port="2" to-layer="13" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="34" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="24" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="22" to-port="0" />
		<edge from-layer="16" from-port="1" to-layer="19" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="19" to-port="1" />
		<edge from-layer="18" from-port="0" to-layer="19" to-port="2" />
		<edge from-layer="19" from-port="3" to-layer="21" to-port="0" />
		<edge from-layer="19" from-port="3" to-layer="50" to-port="0" />
		<edge from-layer="19" from-port="3" to-layer="28" to-port="0" />
		<edge from-layer="20" from-port="0" to-layer="21" to-port="1" />
		<edge from-layer="21" from-port="2" to-layer="22" to-port="1" />
		<edge from-layer="22" from-port="2" to-layer="23" to-port="0" />
		<edge from-layer="23" from-port="1" to-layer="24" to-port="1" />
		<edge from-layer="24" from-port="2" to-layer="25" to-port="1" />
		<edge from-layer="25" from-port="2" to-layer="31" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="29" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="28" to-port="1" />
		<edge from-layer="28" from-port="2" to-layer="29" to-port="1" />
		<edge from-layer="29" from-port="2" to-layer="30" to-port="0" />
		<edge from-layer="30" from-port="1" to-layer="31" to-port="1" />
		<edge from-layer="31" from-port="2" to-layer="33" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="33" to-port="1" />
		<edge from-layer="33" from-port="2" to-layer="34" to-port="1" />
		<edge from-layer="34" from-port="2" to-layer="36" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="36" to-port="1" />
		<edge from-layer="36" from-port="2" to-layer="58" to-port="0" />
		<edge from-layer="37" from-port="1" to-layer="40" to-port="0" />
		<edge from-layer="38" from-port="0" to-layer="40" to-port="1" />
		<edge from-layer="39" from-port="0" to-layer="40" to-port="2" />
		<edge from-layer="40" from-port="3" to-layer="42" to-port="0" />
		<edge from-layer="41" from-port="0" to-layer="42" to-port="1" />
		<edge from-layer="42" from-port="2" to-layer="57" to-port="0" />
		<edge from-layer="43" from-port="1" to-layer="46" to-port="0" />
		<edge from-layer="44" from-port="0" to-layer="46" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="46" to-port="2" />
		<edge from-layer="46" from-port="3" to-layer="48" to-port="0" />
		<edge from-layer="47" from-port="0" to-layer="48" to-port="1" />
		<edge from-layer="48" from-port="2" to-layer="57" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="50" to-port="1" />
		<edge from-layer="50" from-port="2" to-layer="57" to-port="2" />
		<edge from-layer="51" from-port="1" to-layer="54" to-port="0" />
		<edge from-layer="52" from-port="0" to-layer="54" to-port="1" />
		<edge from-layer="53" from-port="0" to-layer="54" to-port="2" />
		<edge from-layer="54" from-port="3" to-layer="56" to-port="0" />
		<edge from-layer="55" from-port="0" to-layer="56" to-port="1" />
		<edge from-layer="56" from-port="2" to-layer="57" to-port="3" />
		<edge from-layer="57" from-port="4" to-layer="58" to-port="1" />
		<edge from-layer="58" from-port="2" to-layer="60" to-port="0" />
		<edge from-layer="59" from-port="0" to-layer="60" to-port="1" />
		<edge from-layer="60" from-port="2" to-layer="62" to-port="0" />
		<edge from-layer="61" from-port="0" to-layer="62" to-port="1" />
		<edge from-layer="62" from-port="2" to-layer="66" to-port="0" />
		<edge from-layer="62" from-port="2" to-layer="73" to-port="0" />
		<edge from-layer="63" from-port="0" to-layer="65" to-port="0" />
		<edge from-layer="63" from-port="0" to-layer="72" to-port="0" />
		<edge from-layer="64" from-port="0" to-layer="70" to-port="0" />
		<edge from-layer="64" from-port="0" to-layer="71" to-port="0" />
		<edge from-layer="65" from-port="1" to-layer="71" to-port="1" />
		<edge from-layer="66" from-port="1" to-layer="67" to-port="0" />
		<edge from-layer="67" from-port="1" to-layer="69" to-port="0" />
		<edge from-layer="68" from-port="0" to-layer="69" to-port="1" />
		<edge from-layer="69" from-port="2" to-layer="70" to-port="1" />
		<edge from-layer="70" from-port="2" to-layer="71" to-port="2" />
		<edge from-layer="71" from-port="3" to-layer="72" to-port="1" />
		<edge from-layer="72" from-port="2" to-layer="73" to-port="1" />
		<edge from-layer="73" from-port="2" to-layer="74" to-port="0" />
		<edge from-layer="74" from-port="1" to-layer="526" to-port="0" />
		<edge from-layer="74" from-port="1" to-layer="549" to-port="0" />
		<edge from-layer="74" from-port="1" to-layer="550" to-port="0" />
		<edge from-layer="74" from-port="1" to-layer="79" to-port="0" />
		<edge from-layer="75" from-port="0" to-layer="79" to-port="1" />
		<edge from-layer="76" from-port="0" to-layer="79" to-port="2" />
		<edge from-layer="77" from-port="0" to-layer="79" to-port="3" />
		<edge from-layer="78" from-port="0" to-layer="79" to-port="4" />
		<edge from-layer="79" from-port="5" to-layer="84" to-port="0" />
		<edge from-layer="80" from-port="0" to-layer="81" to-port="0" />
		<edge from-layer="81" from-port="1" to-layer="83" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="83" to-port="1" />
		<edge from-layer="83" from-port="2" to-layer="84" to-port="1" />
		<edge from-layer="84" from-port="2" to-layer="88" to-port="0" />
		<edge from-layer="84" from-port="2" to-layer="95" to-port="0" />
		<edge from-layer="85" from-port="0" to-layer="87" to-port="0" />
		<edge from-layer="85" from-port="0" to-layer="94" to-port="0" />
		<edge from-layer="86" from-port="0" to-layer="92" to-port="0" />
		<edge from-layer="86" from-port="0" to-layer="93" to-port="0" />
		<edge from-layer="87" from-port="1" to-layer="93" to-port="1" />
		<edge from-layer="88" from-port="1" to-layer="89" to-port="0" />
		<edge from-layer="89" from-port="1" to-layer="91" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="91" to-port="1" />
		<edge from-layer="91" from-port="2" to-layer="92" to-port="1" />
		<edge from-layer="92" from-port="2" to-layer="93" to-port="2" />
		<edge from-layer="93" from-port="3" to-layer="94" to-port="1" />
		<edge from-layer="94" from-port="2" to-layer="95" to-port="1" />
		<edge from-layer="95" from-port="2" to-layer="96" to-port="0" />
		<edge from-layer="96" from-port="1" to-layer="101" to-port="0" />
		<edge from-layer="97" from-port="0" to-layer="101" to-port="1" />
		<edge from-layer="98" from-port="0" to-layer="101" to-port="2" />
		<edge from-layer="99" from-port="0" to-layer="101" to-port="3" />
		<edge from-layer="100" from-port="0" to-layer="101" to-port="4" />
		<edge from-layer="101" from-port="5" to-layer="106" to-port="0" />
		<edge from-layer="102" from-port="0" to-layer="103" to-port="0" />
		<edge from-layer="103" from-port="1" to-layer="105" to-port="0" />
		<edge from-layer="104" from-port="0" to-layer="105" to-port="1" />
		<edge from-layer="105" from-port="2" to-layer="106" to-port="1" />
		<edge from-layer="106" from-port="2" to-layer="110" to-port="0" />
		<edge from-layer="106" from-port="2" to-layer="117" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="109" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="116" to-port="0" />
		<edge from-layer="108" from-port="0" to-layer="114" to-port="0" />
		<edge from-layer="108" from-port="0" to-layer="115" to-port="0" />
		<edge from-layer="109" from-port="1" to-layer="115" to-port="1" />
		<edge from-layer="110" from-port="1" to-layer="111" to-port="0" />
		<edge from-layer="111" from-port="1" to-layer="113" to-port="0" />
		<edge from-layer="112" from-port="0" to-layer="113" to-port="1" />
		<edge from-layer="113" from-port="2" to-layer="114" to-port="1" />
		<edge from-layer="114" from-port="2" to-layer="115" to-port="2" />
		<edge from-layer="115" from-port="3" to-layer="116" to-port="1" />
		<edge from-layer="116" from-port="2" to-layer="117" to-port="1" />
		<edge from-layer="117" from-port="2" to-layer="118" to-port="0" />
		<edge from-layer="118" from-port="1" to-layer="128" to-port="0" />
		<edge from-layer="118" from-port="1" to-layer="553" to-port="0" />
		<edge from-layer="118" from-port="1" to-layer="123" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="123" to-port="1" />
		<edge from-layer="120" from-port="0" to-layer="123" to-port="2" />
		<edge from-layer="121" from-port="0" to-layer="123" to-port="3" />
		<edge from-layer="122" from-port="0" to-layer="123" to-port="4" />
		<edge from-layer="123" from-port="5" to-layer="499" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="128" to-port="1" />
		<edge from-layer="125" from-port="0" to-layer="128" to-port="2" />
		<edge from-layer="126" from-port="0" to-layer="128" to-port="3" />
		<edge from-layer="127" from-port="0" to-layer="128" to-port="4" />
		<edge from-layer="128" from-port="5" to-layer="133" to-port="0" />
		<edge from-layer="129" from-port="0" to-layer="130" to-port="0" />
		<edge from-layer="130" from-port="1" to-layer="132" to-port="0" />
		<edge from-layer="131" from-port="0" to-layer="132" to-port="1" />
		<edge from-layer="132" from-port="2" to-layer="133" to-port="1" />
		<edge from-layer="133" from-port="2" to-layer="144" to-port="0" />
		<edge from-layer="133" from-port="2" to-layer="137" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="136" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="143" to-port="0" />
		<edge from-layer="135" from-port="0" to-layer="142" to-port="0" />
		<edge from-layer="135" from-port="0" to-layer="141" to-port="0" />
		<edge from-layer="136" from-port="1" to-layer="142" to-port="1" />
		<edge from-layer="137" from-port="1" to-layer="138" to-port="0" />
		<edge from-layer="138" from-port="1" to-layer="140" to-port="0" />
		<edge from-layer="139" from-port="0" to-layer="140" to-port="1" />
		<edge from-layer="140" from-port="2" to-layer="141" to-port="1" />
		<edge from-layer="141" from-port="2" to-layer="142" to-port="2" />
		<edge from-layer="142" from-port="3" to-layer="143" to-port="1" />
		<edge from-layer="143" from-port="2" to-layer="144" to-port="1" />
		<edge from-layer="144" from-port="2" to-layer="145" to-port="0" />
		<edge from-layer="145" from-port="1" to-layer="150" to-port="0" />
		<edge from-layer="146" from-port="0" to-layer="150" to-port="1" />
		<edge from-layer="147" from-port="0" to-layer="150" to-port="2" />
		<edge from-layer="148" from-port="0" to-layer="150" to-port="3" />
		<edge from-layer="149" from-port="0" to-layer="150" to-port="4" />
		<edge from-layer="150" from-port="5" to-layer="155" to-port="0" />
		<edge from-layer="150" from-port="5" to-layer="173" to-port="0" />
		<edge from-layer="151" from-port="0" to-layer="152" to-port="0" />
		<edge from-layer="152" from-port="1" to-layer="154" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="154" to-port="1" />
		<edge from-layer="154" from-port="2" to-layer="155" to-port="1" />
		<edge from-layer="155" from-port="2" to-layer="159" to-port="0" />
		<edge from-layer="155" from-port="2" to-layer="166" to-port="0" />
		<edge from-layer="156" from-port="0" to-layer="158" to-port="0" />
		<edge from-layer="156" from-port="0" to-layer="165" to-port="0" />
		<edge from-layer="157" from-port="0" to-layer="163" to-port="0" />
		<edge from-layer="157" from-port="0" to-layer="164" to-port="0" />
		<edge from-layer="158" from-port="1" to-layer="164" to-port="1" />
		<edge from-layer="159" from-port="1" to-layer="160" to-port="0" />
		<edge from-layer="160" from-port="1" to-layer="162" to-port="0" />
		<edge from-layer="161" from-port="0" to-layer="162" to-port="1" />
		<edge from-layer="162" from-port="2" to-layer="163" to-port="1" />
		<edge from-layer="163" from-port="2" to-layer="164" to-port="2" />
		<edge from-layer="164" from-port="3" to-layer="165" to-port="1" />
		<edge from-layer="165" from-port="2" to-layer="166" to-port="1" />
		<edge from-layer="166" from-port="2" to-layer="167" to-port="0" />
		<edge from-layer="167" from-port="1" to-layer="172" to-port="0" />
		<edge from-layer="168" from-port="0" to-layer="172" to-port="1" />
		<edge from-layer="169" from-port="0" to-layer="172" to-port="2" />
		<edge from-layer="170" from-port="0" to-layer="172" to-port="3" />
		<edge from-layer="171" from-port="0" to-layer="172" to-port="4" />
		<edge from-layer="172" from-port="5" to-layer="173" to-port="1" />
		<edge from-layer="173" from-port="2" to-layer="178" to-port="0" />
		<edge from-layer="174" from-port="0" to-layer="178" to-port="1" />
		<edge from-layer="175" from-port="0" to-layer="178" to-port="2" />
		<edge from-layer="176" from-port="0" to-layer="178" to-port="3" />
		<edge from-layer="177" from-port="0" to-layer="178" to-port="4" />
		<edge from-layer="178" from-port="5" to-layer="201" to-port="0" />
		<edge from-layer="178" from-port="5" to-layer="183" to-port="0" />
		<edge from-layer="179" from-port="0" to-layer="180" to-port="0" />
		<edge from-layer="180" from-port="1" to-layer="182" to-port="0" />
		<edge from-layer="181" from-port="0" to-layer="182" to-port="1" />
		<edge from-layer="182" from-port="2" to-layer="183" to-port="1" />
		<edge from-layer="183" from-port="2" to-layer="187" to-port="0" />
		<edge from-layer="183" from-port="2" to-layer="194" to-port="0" />
		<edge from-layer="184" from-port="0" to-layer="193" to-port="0" />
		<edge from-layer="184" from-port="0" to-layer="186" to-port="0" />
		<edge from-layer="185" from-port="0" to-layer="191" to-port="0" />
		<edge from-layer="185" from-port="0" to-layer="192" to-port="0" />
		<edge from-layer="186" from-port="1" to-layer="192" to-port="1" />
		<edge from-layer="187" from-port="1" to-layer="188" to-port="0" />
		<edge from-layer="188" from-port="1" to-layer="190" to-port="0" />
		<edge from-layer="189" from-port="0" to-layer="190" to-port="1" />
		<edge from-layer="190" from-port="2" to-layer="191" to-port="1" />
		<edge from-layer="191" from-port="2" to-layer="192" to-port="2" />
		<edge from-layer="192" from-port="3" to-layer="193" to-port="1" />
		<edge from-layer="193" from-port="2" to-layer="194" to-port="1" />
		<edge from-layer="194" from-port="2" to-layer="195" to-port="0" />
		<edge from-layer="195" from-port="1" to-layer="200" to-port="0" />
		<edge from-layer="196" from-port="0" to-layer="200" to-port="1" />
		<edge from-layer="197" from-port="0" to-layer="200" to-port="2" />
		<edge from-layer="198" from-port="0" to-layer="200" to-port="3" />
		<edge from-layer="199" from-port="0" to-layer="200" to-port="4" />
		<edge from-layer="200" from-port="5" to-layer="201" to-port="1" />
		<edge from-layer="201" from-port="2" to-layer="206" to-port="0" />
		<edge from-layer="202" from-port="0" to-layer="206" to-port="1" />
		<edge from-layer="203" from-port="0" to-layer="206" to-port="2" />
		<edge from-layer="204" from-port="0" to-layer="206" to-port="3" />
		<edge from-layer="205" from-port="0" to-layer="206" to-port="4" />
		<edge from-layer="206" from-port="5" to-layer="211" to-port="0" />
		<edge from-layer="206" from-port="5" to-layer="454" to-port="0" />
		<edge from-layer="207" from-port="0" to-layer="208" to-port="0" />
		<edge from-layer="208" from-port="1" to-layer="210" to-port="0" />
		<edge from-layer="209" from-port="0" to-layer="210" to-port="1" />
		<edge from-layer="210" from-port="2" to-layer="211" to-port="1" />
		<edge from-layer="211" from-port="2" to-layer="215" to-port="0" />
		<edge from-layer="211" from-port="2" to-layer="222" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="221" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="214" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="219" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="220" to-port="0" />
		<edge from-layer="214" from-port="1" to-layer="220" to-port="1" />
		<edge from-layer="215" from-port="1" to-layer="216" to-port="0" />
		<edge from-layer="216" from-port="1" to-layer="218" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="218" to-port="1" />
		<edge from-layer="218" from-port="2" to-layer="219" to-port="1" />
		<edge from-layer="219" from-port="2" to-layer="220" to-port="2" />
		<edge from-layer="220" from-port="3" to-layer="221" to-port="1" />
		<edge from-layer="221" from-port="2" to-layer="222" to-port="1" />
		<edge from-layer="222" from-port="2" to-layer="223" to-port="0" />
		<edge from-layer="223" from-port="1" to-layer="228" to-port="0" />
		<edge from-layer="224" from-port="0" to-layer="228" to-port="1" />
		<edge from-layer="225" from-port="0" to-layer="228" to-port="2" />
		<edge from-layer="226" from-port="0" to-layer="228" to-port="3" />
		<edge from-layer="227" from-port="0" to-layer="228" to-port="4" />
		<edge from-layer="228" from-port="5" to-layer="243" to-port="0" />
		<edge from-layer="228" from-port="5" to-layer="283" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="237" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="231" to-port="0" />
		<edge from-layer="230" from-port="0" to-layer="236" to-port="0" />
		<edge from-layer="230" from-port="0" to-layer="235" to-port="1" />
		<edge from-layer="231" from-port="1" to-layer="234" to-port="0" />
		<edge from-layer="232" from-port="0" to-layer="234" to-port="1" />
		<edge from-layer="233" from-port="0" to-layer="234" to-port="2" />
		<edge from-layer="234" from-port="4" to-layer="236" to-port="2" />
		<edge from-layer="234" from-port="3" to-layer="235" to-port="0" />
		<edge from-layer="235" from-port="2" to-layer="236" to-port="1" />
		<edge from-layer="236" from-port="3" to-layer="237" to-port="1" />
		<edge from-layer="237" from-port="2" to-layer="242" to-port="0" />
		<edge from-layer="238" from-port="0" to-layer="242" to-port="1" />
		<edge from-layer="239" from-port="0" to-layer="242" to-port="2" />
		<edge from-layer="240" from-port="0" to-layer="242" to-port="3" />
		<edge from-layer="241" from-port="0" to-layer="242" to-port="4" />
		<edge from-layer="242" from-port="5" to-layer="243" to-port="1" />
		<edge from-layer="243" from-port="2" to-layer="247" to-port="0" />
		<edge from-layer="243" from-port="2" to-layer="254" to-port="0" />
		<edge from-layer="244" from-port="0" to-layer="246" to-port="0" />
		<edge from-layer="244" from-port="0" to-layer="253" to-port="0" />
		<edge from-layer="245" from-port="0" to-layer="251" to-port="0" />
		<edge from-layer="245" from-port="0" to-layer="252" to-port="0" />
		<edge from-layer="246" from-port="1" to-layer="252" to-port="1" />
		<edge from-layer="247" from-port="1" to-layer="248" to-port="0" />
		<edge from-layer="248" from-port="1" to-layer="250" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="250" to-port="1" />
		<edge from-layer="250" from-port="2" to-layer="251" to-port="1" />
		<edge from-layer="251" from-port="2" to-layer="252" to-port="2" />
		<edge from-layer="252" from-port="3" to-layer="253" to-port="1" />
		<edge from-layer="253" from-port="2" to-layer="254" to-port="1" />
		<edge from-layer="254" from-port="2" to-layer="255" to-port="0" />
		<edge from-layer="255" from-port="1" to-layer="260" to-port="0" />
		<edge from-layer="256" from-port="0" to-layer="260" to-port="1" />
		<edge from-layer="257" from-port="0" to-layer="260" to-port="2" />
		<edge from-layer="258" from-port="0" to-layer="260" to-port="3" />
		<edge from-layer="259" from-port="0" to-layer="260" to-port="4" />
		<edge from-layer="260" from-port="5" to-layer="265" to-port="0" />
		<edge from-layer="261" from-port="0" to-layer="262" to-port="0" />
		<edge from-layer="262" from-port="1" to-layer="264" to-port="0" />
		<edge from-layer="263" from-port="0" to-layer="264" to-port="1" />
		<edge from-layer="264" from-port="2" to-layer="265" to-port="1" />
		<edge from-layer="265" from-port="2" to-layer="276" to-port="0" />
		<edge from-layer="265" from-port="2" to-layer="269" to-port="0" />
		<edge from-layer="266" from-port="0" to-layer="268" to-port="0" />
		<edge from-layer="266" from-port="0" to-layer="275" to-port="0" />
		<edge from-layer="267" from-port="0" to-layer="274" to-port="0" />
		<edge from-layer="267" from-port="0" to-layer="273" to-port="0" />
		<edge from-layer="268" from-port="1" to-layer="274" to-port="1" />
		<edge from-layer="269" from-port="1" to-layer="270" to-port="0" />
		<edge from-layer="270" from-port="1" to-layer="272" to-port="0" />
		<edge from-layer="271" from-port="0" to-layer="272" to-port="1" />
		<edge from-layer="272" from-port="2" to-layer="273" to-port="1" />
		<edge from-layer="273" from-port="2" to-layer="274" to-port="2" />
		<edge from-layer="274" from-port="3" to-layer="275" to-port="1" />
		<edge from-layer="275" from-port="2" to-layer="276" to-port="1" />
		<edge from-layer="276" from-port="2" to-layer="277" to-port="0" />
		<edge from-layer="277" from-port="1" to-layer="282" to-port="0" />
		<edge from-layer="278" from-port="0" to-layer="282" to-port="1" />
		<edge from-layer="279" from-port="0" to-layer="282" to-port="2" />
		<edge from-layer="280" from-port="0" to-layer="282" to-port="3" />
		<edge from-layer="281" from-port="0" to-layer="282" to-port="4" />
		<edge from-layer="282" from-port="5" to-layer="283" to-port="1" />
		<edge from-layer="283" from-port="2" to-layer="288" to-port="0" />
		<edge from-layer="284" from-port="0" to-layer="288" to-port="1" />
		<edge from-layer="285" from-port="0" to-layer="288" to-port="2" />
		<edge from-layer="286" from-port="0" to-layer="288" to-port="3" />
		<edge from-layer="287" from-port="0" to-layer="288" to-port="4" />
		<edge from-layer="288" from-port="5" to-layer="311" to-port="0" />
		<edge from-layer="288" from-port="5" to-layer="293" to-port="0" />
		<edge from-layer="289" from-port="0" to-layer="290" to-port="0" />
		<edge from-layer="290" from-port="1" to-layer="292" to-port="0" />
		<edge from-layer="291" from-port="0" to-layer="292" to-port="1" />
		<edge from-layer="292" from-port="2" to-layer="293" to-port="1" />
		<edge from-layer="293" from-port="2" to-layer="304" to-port="0" />
		<edge from-layer="293" from-port="2" to-layer="297" to-port="0" />
		<edge from-layer="294" from-port="0" to-layer="303" to-port="0" />
		<edge from-layer="294" from-port="0" to-layer="296" to-port="0" />
		<edge from-layer="295" from-port="0" to-layer="301" to-port="0" />
		<edge from-layer="295" from-port="0" to-layer="302" to-port="0" />
		<edge from-layer="296" from-port="1" to-layer="302" to-port="1" />
		<edge from-layer="297" from-port="1" to-layer="298" to-port="0" />
		<edge from-layer="298" from-port="1" to-layer="300" to-port="0" />
		<edge from-layer="299" from-port="0" to-layer="300" to-port="1" />
		<edge from-layer="300" from-port="2" to-layer="301" to-port="1" />
		<edge from-layer="301" from-port="2" to-layer="302" to-port="2" />
		<edge from-layer="302" from-port="3" to-layer="303" to-port="1" />
		<edge from-layer="303" from-port="2" to-layer="304" to-port="1" />
		<edge from-layer="304" from-port="2" to-layer="305" to-port="0" />
		<edge from-layer="305" from-port="1" to-layer="310" to-port="0" />
		<edge from-layer="306" from-port="0" to-layer="310" to-port="1" />
		<edge from-layer="307" from-port="0" to-layer="310" to-port="2" />
		<edge from-layer="308" from-port="0" to-layer="310" to-port="3" />
		<edge from-layer="309" from-port="0" to-layer="310" to-port="4" />
		<edge from-layer="310" from-port="5" to-layer="311" to-port="1" />
		<edge from-layer="311" from-port="2" to-layer="316" to-port="0" />
		<edge from-layer="312" from-port="0" to-layer="316" to-port="1" />
		<edge from-layer="313" from-port="0" to-layer="316" to-port="2" />
		<edge from-layer="314" from-port="0" to-layer="316" to-port="3" />
		<edge from-layer="315" from-port="0" to-layer="316" to-port="4" />
		<edge from-layer="316" from-port="5" to-layer="371" to-port="0" />
		<edge from-layer="316" from-port="5" to-layer="331" to-port="0" />
		<edge from-layer="317" from-port="0" to-layer="325" to-port="0" />
		<edge from-layer="317" from-port="0" to-layer="319" to-port="0" />
		<edge from-layer="318" from-port="0" to-layer="323" to-port="1" />
		<edge from-layer="318" from-port="0" to-layer="324" to-port="0" />
		<edge from-layer="319" from-port="1" to-layer="322" to-port="0" />
		<edge from-layer="320" from-port="0" to-layer="322" to-port="1" />
		<edge from-layer="321" from-port="0" to-layer="322" to-port="2" />
		<edge from-layer="322" from-port="4" to-layer="324" to-port="2" />
		<edge from-layer="322" from-port="3" to-layer="323" to-port="0" />
		<edge from-layer="323" from-port="2" to-layer="324" to-port="1" />
		<edge from-layer="324" from-port="3" to-layer="325" to-port="1" />
		<edge from-layer="325" from-port="2" to-layer="330" to-port="0" />
		<edge from-layer="326" from-port="0" to-layer="330" to-port="1" />
		<edge from-layer="327" from-port="0" to-layer="330" to-port="2" />
		<edge from-layer="328" from-port="0" to-layer="330" to-port="3" />
		<edge from-layer="329" from-port="0" to-layer="330" to-port="4" />
		<edge from-layer="330" from-port="5" to-layer="331" to-port="1" />
		<edge from-layer="331" from-port="2" to-layer="335" to-port="0" />
		<edge from-layer="331" from-port="2" to-layer="342" to-port="0" />
		<edge from-layer="332" from-port="0" to-layer="341" to-port="0" />
		<edge from-layer="332" from-port="0" to-layer="334" to-port="0" />
		<edge from-layer="333" from-port="0" to-layer="340" to-port="0" />
		<edge from-layer="333" from-port="0" to-layer="339" to-port="0" />
		<edge from-layer="334" from-port="1" to-layer="340" to-port="1" />
		<edge from-layer="335" from-port="1" to-layer="336" to-port="0" />
		<edge from-layer="336" from-port="1" to-layer="338" to-port="0" />
		<edge from-layer="337" from-port="0" to-layer="338" to-port="1" />
		<edge from-layer="338" from-port="2" to-layer="339" to-port="1" />
		<edge from-layer="339" from-port="2" to-layer="340" to-port="2" />
		<edge from-layer="340" from-port="3" to-layer="341" to-port="1" />
		<edge from-layer="341" from-port="2" to-layer="342" to-port="1" />
		<edge from-layer="342" from-port="2" to-layer="343" to-port="0" />
		<edge from-layer="343" from-port="1" to-layer="348" to-port="0" />
		<edge from-layer="344" from-port="0" to-layer="348" to-port="1" />
		<edge from-layer="345" from-port="0" to-layer="348" to-port="2" />
		<edge from-layer="346" from-port="0" to-layer="348" to-port="3" />
		<edge from-layer="347" from-port="0" to-layer="348" to-port="4" />
		<edge from-layer="348" from-port="5" to-layer="353" to-port="0" />
		<edge from-layer="349" from-port="0" to-layer="350" to-port="0" />
		<edge from-layer="350" from-port="1" to-layer="352" to-port="0" />
		<edge from-layer="351" from-port="0" to-layer="352" to-port="1" />
		<edge from-layer="352" from-port="2" to-layer="353" to-port="1" />
		<edge from-layer="353" from-port="2" to-layer="357" to-port="0" />
		<edge from-layer="353" from-port="2" to-layer="364" to-port="0" />
		<edge from-layer="354" from-port="0" to-layer="356" to-port="0" />
		<edge from-layer="354" from-port="0" to-layer="363" to-port="0" />
		<edge from-layer="355" from-port="0" to-layer="361" to-port="0" />
		<edge from-layer="355" from-port="0" to-layer="362" to-port="0" />
		<edge from-layer="356" from-port="1" to-layer="362" to-port="1" />
		<edge from-layer="357" from-port="1" to-layer="358" to-port="0" />
		<edge from-layer="358" from-port="1" to-layer="360" to-port="0" />
		<edge from-layer="359" from-port="0" to-layer="360" to-port="1" />
		<edge from-layer="360" from-port="2" to-layer="361" to-port="1" />
		<edge from-layer="361" from-port="2" to-layer="362" to-port="2" />
		<edge from-layer="362" from-port="3" to-layer="363" to-port="1" />
		<edge from-layer="363" from-port="2" to-layer="364" to-port="1" />
		<edge from-layer="364" from-port="2" to-layer="365" to-port="0" />
		<edge from-layer="365" from-port="1" to-layer="370" to-port="0" />
		<edge from-layer="366" from-port="0" to-layer="370" to-port="1" />
		<edge from-layer="367" from-port="0" to-layer="370" to-port="2" />
		<edge from-layer="368" from-port="0" to-layer="370" to-port="3" />
		<edge from-layer="369" from-port="0" to-layer="370" to-port="4" />
		<edge from-layer="370" from-port="5" to-layer="371" to-port="1" />
		<edge from-layer="371" from-port="2" to-layer="376" to-port="0" />
		<edge from-layer="372" from-port="0" to-layer="376" to-port="1" />
		<edge from-layer="373" from-port="0" to-layer="376" to-port="2" />
		<edge from-layer="374" from-port="0" to-layer="376" to-port="3" />
		<edge from-layer="375" from-port="0" to-layer="376" to-port="4" />
		<edge from-layer="376" from-port="5" to-layer="391" to-port="0" />
		<edge from-layer="376" from-port="5" to-layer="431" to-port="0" />
		<edge from-layer="377" from-port="0" to-layer="385" to-port="0" />
		<edge from-layer="377" from-port="0" to-layer="379" to-port="0" />
		<edge from-layer="378" from-port="0" to-layer="384" to-port="0" />
		<edge from-layer="378" from-port="0" to-layer="383" to-port="1" />
		<edge from-layer="379" from-port="1" to-layer="382" to-port="0" />
		<edge from-layer="380" from-port="0" to-layer="382" to-port="1" />
		<edge from-layer="381" from-port="0" to-layer="382" to-port="2" />
		<edge from-layer="382" from-port="4" to-layer="384" to-port="2" />
		<edge from-layer="382" from-port="3" to-layer="383" to-port="0" />
		<edge from-layer="383" from-port="2" to-layer="384" to-port="1" />
		<edge from-layer="384" from-port="3" to-layer="385" to-port="1" />
		<edge from-layer="385" from-port="2" to-layer="390" to-port="0" />
		<edge from-layer="386" from-port="0" to-layer="390" to-port="1" />
		<edge from-layer="387" from-port="0" to-layer="390" to-port="2" />
		<edge from-layer="388" from-port="0" to-layer="390" to-port="3" />
		<edge from-layer="389" from-port="0" to-layer="390" to-port="4" />
		<edge from-layer="390" from-port="5" to-layer="391" to-port="1" />
		<edge from-layer="391" from-port="2" to-layer="402" to-port="0" />
		<edge from-layer="391" from-port="2" to-layer="395" to-port="0" />
		<edge from-layer="392" from-port="0" to-layer="401" to-port="0" />
		<edge from-layer="392" from-port="0" to-layer="394" to-port="0" />
		<edge from-layer="393" from-port="0" to-layer="400" to-port="0" />
		<edge from-layer="393" from-port="0" to-layer="399" to-port="0" />
		<edge from-layer="394" from-port="1" to-layer="400" to-port="1" />
		<edge from-layer="395" from-port="1" to-layer="396" to-port="0" />
		<edge from-layer="396" from-port="1" to-layer="398" to-port="0" />
		<edge from-layer="397" from-port="0" to-layer="398" to-port="1" />
		<edge from-layer="398" from-port="2" to-layer="399" to-port="1" />
		<edge from-layer="399" from-port="2" to-layer="400" to-port="2" />
		<edge from-layer="400" from-port="3" to-layer="401" to-port="1" />
		<edge from-layer="401" from-port="2" to-layer="402" to-port="1" />
		<edge from-layer="402" from-port="2" to-layer="403" to-port="0" />
		<edge from-layer="403" from-port="1" to-layer="408" to-port="0" />
		<edge from-layer="404" from-port="0" to-layer="408" to-port="1" />
		<edge from-layer="405" from-port="0" to-layer="408" to-port="2" />
		<edge from-layer="406" from-port="0" to-layer="408" to-port="3" />
		<edge from-layer="407" from-port="0" to-layer="408" to-port="4" />
		<edge from-layer="408" from-port="5" to-layer="413" to-port="0" />
		<edge from-layer="409" from-port="0" to-layer="410" to-port="0" />
		<edge from-layer="410" from-port="1" to-layer="412" to-port="0" />
		<edge from-layer="411" from-port="0" to-layer="412" to-port="1" />
		<edge from-layer="412" from-port="2" to-layer="413" to-port="1" />
		<edge from-layer="413" from-port="2" to-layer="417" to-port="0" />
		<edge from-layer="413" from-port="2" to-layer="424" to-port="0" />
		<edge from-layer="414" from-port="0" to-layer="416" to-port="0" />
		<edge from-layer="414" from-port="0" to-layer="423" to-port="0" />
		<edge from-layer="415" from-port="0" to-layer="421" to-port="0" />
		<edge from-layer="415" from-port="0" to-layer="422" to-port="0" />
		<edge from-layer="416" from-port="1" to-layer="422" to-port="1" />
		<edge from-layer="417" from-port="1" to-layer="418" to-port="0" />
		<edge from-layer="418" from-port="1" to-layer="420" to-port="0" />
		<edge from-layer="419" from-port="0" to-layer="420" to-port="1" />
		<edge from-layer="420" from-port="2" to-layer="421" to-port="1" />
		<edge from-layer="421" from-port="2" to-layer="422" to-port="2" />
		<edge from-layer="422" from-port="3" to-layer="423" to-port="1" />
		<edge from-layer="423" from-port="2" to-layer="424" to-port="1" />
		<edge from-layer="424" from-port="2" to-layer="425" to-port="0" />
		<edge from-layer="425" from-port="1" to-layer="430" to-port="0" />
		<edge from-layer="426" from-port="0" to-layer="430" to-port="1" />
		<edge from-layer="427" from-port="0" to-layer="430" to-port="2" />
		<edge from-layer="428" from-port="0" to-layer="430" to-port="3" />
		<edge from-layer="429" from-port="0" to-layer="430" to-port="4" />
		<edge from-layer="430" from-port="5" to-layer="431" to-port="1" />
		<edge from-layer="431" from-port="2" to-layer="436" to-port="0" />
		<edge from-layer="432" from-port="0" to-layer="436" to-port="1" />
		<edge from-layer="433" from-port="0" to-layer="436" to-port="2" />
		<edge from-layer="434" from-port="0" to-layer="436" to-port="3" />
		<edge from-layer="435" from-port="0" to-layer="436" to-port="4" />
		<edge from-layer="436" from-port="5" to-layer="441" to-port="0" />
		<edge from-layer="437" from-port="0" to-layer="438" to-port="0" />
		<edge from-layer="438" from-port="1" to-layer="440" to-port="0" />
		<edge from-layer="439" from-port="0" to-layer="440" to-port="1" />
		<edge from-layer="440" from-port="2" to-layer="441" to-port="1" />
		<edge from-layer="441" from-port="2" to-layer="446" to-port="0" />
		<edge from-layer="442" from-port="0" to-layer="446" to-port="1" />
		<edge from-layer="443" from-port="0" to-layer="446" to-port="2" />
		<edge from-layer="444" from-port="0" to-layer="446" to-port="3" />
		<edge from-layer="445" from-port="0" to-layer="446" to-port="4" />
		<edge from-layer="446" from-port="5" to-layer="448" to-port="0" />
		<edge from-layer="447" from-port="0" to-layer="448" to-port="1" />
		<edge from-layer="448" from-port="2" to-layer="453" to-port="0" />
		<edge from-layer="449" from-port="0" to-layer="453" to-port="1" />
		<edge from-layer="450" from-port="0" to-layer="453" to-port="2" />
		<edge from-layer="451" from-port="0" to-layer="453" to-port="3" />
		<edge from-layer="452" from-port="0" to-layer="453" to-port="4" />
		<edge from-layer="453" from-port="5" to-layer="454" to-port="1" />
		<edge from-layer="454" from-port="2" to-layer="459" to-port="0" />
		<edge from-layer="455" from-port="0" to-layer="459" to-port="1" />
		<edge from-layer="456" from-port="0" to-layer="459" to-port="2" />
		<edge from-layer="457" from-port="0" to-layer="459" to-port="3" />
		<edge from-layer="458" from-port="0" to-layer="459" to-port="4" />
		<edge from-layer="459" from-port="5" to-layer="464" to-port="0" />
		<edge from-layer="460" from-port="0" to-layer="461" to-port="0" />
		<edge from-layer="461" from-port="1" to-layer="463" to-port="0" />
		<edge from-layer="462" from-port="0" to-layer="463" to-port="1" />
		<edge from-layer="463" from-port="2" to-layer="464" to-port="1" />
		<edge from-layer="464" from-port="2" to-layer="468" to-port="0" />
		<edge from-layer="464" from-port="2" to-layer="475" to-port="0" />
		<edge from-layer="465" from-port="0" to-layer="467" to-port="0" />
		<edge from-layer="465" from-port="0" to-layer="474" to-port="0" />
		<edge from-layer="466" from-port="0" to-layer="472" to-port="0" />
		<edge from-layer="466" from-port="0" to-layer="473" to-port="0" />
		<edge from-layer="467" from-port="1" to-layer="473" to-port="1" />
		<edge from-layer="468" from-port="1" to-layer="469" to-port="0" />
		<edge from-layer="469" from-port="1" to-layer="471" to-port="0" />
		<edge from-layer="470" from-port="0" to-layer="471" to-port="1" />
		<edge from-layer="471" from-port="2" to-layer="472" to-port="1" />
		<edge from-layer="472" from-port="2" to-layer="473" to-port="2" />
		<edge from-layer="473" from-port="3" to-layer="474" to-port="1" />
		<edge from-layer="474" from-port="2" to-layer="475" to-port="1" />
		<edge from-layer="475" from-port="2" to-layer="476" to-port="0" />
		<edge from-layer="476" from-port="1" to-layer="481" to-port="0" />
		<edge from-layer="476" from-port="1" to-layer="554" to-port="5" />
		<edge from-layer="477" from-port="0" to-layer="481" to-port="1" />
		<edge from-layer="478" from-port="0" to-layer="481" to-port="2" />
		<edge from-layer="479" from-port="0" to-layer="481" to-port="3" />
		<edge from-layer="480" from-port="0" to-layer="481" to-port="4" />
		<edge from-layer="481" from-port="5" to-layer="486" to-port="0" />
		<edge from-layer="482" from-port="0" to-layer="483" to-port="0" />
		<edge from-layer="483" from-port="1" to-layer="485" to-port="0" />
		<edge from-layer="484" from-port="0" to-layer="485" to-port="1" />
		<edge from-layer="485" from-port="2" to-layer="486" to-port="1" />
		<edge from-layer="486" from-port="2" to-layer="491" to-port="0" />
		<edge from-layer="487" from-port="0" to-layer="491" to-port="1" />
		<edge from-layer="488" from-port="0" to-layer="491" to-port="2" />
		<edge from-layer="489" from-port="0" to-layer="491" to-port="3" />
		<edge from-layer="490" from-port="0" to-layer="491" to-port="4" />
		<edge from-layer="491" from-port="5" to-layer="493" to-port="0" />
		<edge from-layer="492" from-port="0" to-layer="493" to-port="1" />
		<edge from-layer="493" from-port="2" to-layer="498" to-port="0" />
		<edge from-layer="494" from-port="0" to-layer="498" to-port="1" />
		<edge from-layer="495" from-port="0" to-layer="498" to-port="2" />
		<edge from-layer="496" from-port="0" to-layer="498" to-port="3" />
		<edge from-layer="497" from-port="0" to-layer="498" to-port="4" />
		<edge from-layer="498" from-port="5" to-layer="499" to-port="1" />
		<edge from-layer="499" from-port="2" to-layer="504" to-port="0" />
		<edge from-layer="500" from-port="0" to-layer="504" to-port="1" />
		<edge from-layer="501" from-port="0" to-layer="504" to-port="2" />
		<edge from-layer="502" from-port="0" to-layer="504" to-port="3" />
		<edge from-layer="503" from-port="0" to-layer="504" to-port="4" />
		<edge from-layer="504" from-port="5" to-layer="509" to-port="0" />
		<edge from-layer="505" from-port="0" to-layer="506" to-port="0" />
		<edge from-layer="506" from-port="1" to-layer="508" to-port="0" />
		<edge from-layer="507" from-port="0" to-layer="508" to-port="1" />
		<edge from-layer="508" from-port="2" to-layer="509" to-port="1" />
		<edge from-layer="509" from-port="2" to-layer="513" to-port="0" />
		<edge from-layer="509" from-port="2" to-layer="520" to-port="0" />
		<edge from-layer="510" from-port="0" to-layer="512" to-port="0" />
		<edge from-layer="510" from-port="0" to-layer="519" to-port="0" />
		<edge from-layer="511" from-port="0" to-layer="517" to-port="0" />
		<edge from-layer="511" from-port="0" to-layer="518" to-port="0" />
		<edge from-layer="512" from-port="1" to-layer="518" to-port="1" />
		<edge from-layer="513" from-port="1" to-layer="514" to-port="0" />
		<edge from-layer="514" from-port="1" to-layer="516" to-port="0" />
		<edge from-layer="515" from-port="0" to-layer="516" to-port="1" />
		<edge from-layer="516" from-port="2" to-layer="517" to-port="1" />
		<edge from-layer="517" from-port="2" to-layer="518" to-port="2" />
		<edge from-layer="518" from-port="3" to-layer="519" to-port="1" />
		<edge from-layer="519" from-port="2" to-layer="520" to-port="1" />
		<edge from-layer="520" from-port="2" to-layer="521" to-port="0" />
		<edge from-layer="521" from-port="1" to-layer="523" to-port="0" />
		<edge from-layer="522" from-port="0" to-layer="523" to-port="1" />
		<edge from-layer="523" from-port="2" to-layer="525" to-port="0" />
		<edge from-layer="524" from-port="0" to-layer="525" to-port="1" />
		<edge from-layer="525" from-port="2" to-layer="526" to-port="1" />
		<edge from-layer="526" from-port="2" to-layer="531" to-port="0" />
		<edge from-layer="527" from-port="0" to-layer="531" to-port="1" />
		<edge from-layer="528" from-port="0" to-layer="531" to-port="2" />
		<edge from-layer="529" from-port="0" to-layer="531" to-port="3" />
		<edge from-layer="530" from-port="0" to-layer="531" to-port="4" />
		<edge from-layer="531" from-port="5" to-layer="536" to-port="0" />
		<edge from-layer="532" from-port="0" to-layer="533" to-port="0" />
		<edge from-layer="533" from-port="1" to-layer="535" to-port="0" />
		<edge from-layer="534" from-port="0" to-layer="535" to-port="1" />
		<edge from-layer="535" from-port="2" to-layer="536" to-port="1" />
		<edge from-layer="536" from-port="2" to-layer="540" to-port="0" />
		<edge from-layer="536" from-port="2" to-layer="547" to-port="0" />
		<edge from-layer="537" from-port="0" to-layer="539" to-port="0" />
		<edge from-layer="537" from-port="0" to-layer="546" to-port="0" />
		<edge from-layer="538" from-port="0" to-layer="544" to-port="0" />
		<edge from-layer="538" from-port="0" to-layer="545" to-port="0" />
		<edge from-layer="539" from-port="1" to-layer="545" to-port="1" />
		<edge from-layer="540" from-port="1" to-layer="541" to-port="0" />
		<edge from-layer="541" from-port="1" to-layer="543" to-port="0" />
		<edge from-layer="542" from-port="0" to-layer="543" to-port="1" />
		<edge from-layer="543" from-port="2" to-layer="544" to-port="1" />
		<edge from-layer="544" from-port="2" to-layer="545" to-port="2" />
		<edge from-layer="545" from-port="3" to-layer="546" to-port="1" />
		<edge from-layer="546" from-port="2" to-layer="547" to-port="1" />
		<edge from-layer="547" from-port="2" to-layer="548" to-port="0" />
		<edge from-layer="548" from-port="1" to-layer="604" to-port="0" />
		<edge from-layer="548" from-port="1" to-layer="560" to-port="0" />
		<edge from-layer="548" from-port="1" to-layer="551" to-port="0" />
		<edge from-layer="548" from-port="1" to-layer="552" to-port="0" />
		<edge from-layer="549" from-port="1" to-layer="554" to-port="0" />
		<edge from-layer="550" from-port="1" to-layer="554" to-port="1" />
		<edge from-layer="551" from-port="1" to-layer="554" to-port="2" />
		<edge from-layer="552" from-port="1" to-layer="554" to-port="3" />
		<edge from-layer="553" from-port="1" to-layer="554" to-port="4" />
		<edge from-layer="554" from-port="6" to-layer="556" to-port="0" />
		<edge from-layer="555" from-port="0" to-layer="556" to-port="1" />
		<edge from-layer="556" from-port="2" to-layer="603" to-port="0" />
		<edge from-layer="557" from-port="0" to-layer="573" to-port="0" />
		<edge from-layer="558" from-port="0" to-layer="572" to-port="0" />
		<edge from-layer="559" from-port="0" to-layer="560" to-port="1" />
		<edge from-layer="560" from-port="2" to-layer="564" to-port="0" />
		<edge from-layer="560" from-port="2" to-layer="571" to-port="0" />
		<edge from-layer="561" from-port="0" to-layer="563" to-port="0" />
		<edge from-layer="561" from-port="0" to-layer="570" to-port="0" />
		<edge from-layer="562" from-port="0" to-layer="569" to-port="0" />
		<edge from-layer="562" from-port="0" to-layer="568" to-port="0" />
		<edge from-layer="563" from-port="1" to-layer="569" to-port="1" />
		<edge from-layer="564" from-port="1" to-layer="565" to-port="0" />
		<edge from-layer="565" from-port="1" to-layer="567" to-port="0" />
		<edge from-layer="566" from-port="0" to-layer="567" to-port="1" />
		<edge from-layer="567" from-port="2" to-layer="568" to-port="1" />
		<edge from-layer="568" from-port="2" to-layer="569" to-port="2" />
		<edge from-layer="569" from-port="3" to-layer="570" to-port="1" />
		<edge from-layer="570" from-port="2" to-layer="571" to-port="1" />
		<edge from-layer="571" from-port="2" to-layer="572" to-port="1" />
		<edge from-layer="572" from-port="2" to-layer="573" to-port="1" />
		<edge from-layer="573" from-port="2" to-layer="574" to-port="0" />
		<edge from-layer="574" from-port="1" to-layer="576" to-port="0" />
		<edge from-layer="575" from-port="0" to-layer="576" to-port="1" />
		<edge from-layer="576" from-port="2" to-layer="577" to-port="0" />
		<edge from-layer="576" from-port="2" to-layer="601" to-port="0" />
		<edge from-layer="577" from-port="1" to-layer="599" to-port="0" />
		<edge from-layer="577" from-port="1" to-layer="588" to-port="0" />
		<edge from-layer="578" from-port="0" to-layer="585" to-port="0" />
		<edge from-layer="578" from-port="0" to-layer="588" to-port="1" />
		<edge from-layer="579" from-port="0" to-layer="581" to-port="0" />
		<edge from-layer="580" from-port="0" to-layer="581" to-port="1" />
		<edge from-layer="581" from-port="2" to-layer="583" to-port="0" />
		<edge from-layer="581" from-port="2" to-layer="591" to-port="0" />
		<edge from-layer="582" from-port="0" to-layer="583" to-port="1" />
		<edge from-layer="583" from-port="2" to-layer="588" to-port="2" />
		<edge from-layer="584" from-port="0" to-layer="586" to-port="0" />
		<edge from-layer="585" from-port="1" to-layer="586" to-port="1" />
		<edge from-layer="586" from-port="2" to-layer="588" to-port="3" />
		<edge from-layer="587" from-port="0" to-layer="588" to-port="4" />
		<edge from-layer="588" from-port="5" to-layer="600" to-port="0" />
		<edge from-layer="589" from-port="0" to-layer="600" to-port="1" />
		<edge from-layer="590" from-port="0" to-layer="591" to-port="1" />
		<edge from-layer="591" from-port="2" to-layer="593" to-port="0" />
		<edge from-layer="592" from-port="0" to-layer="593" to-port="1" />
		<edge from-layer="593" from-port="2" to-layer="599" to-port="1" />
		<edge from-layer="593" from-port="2" to-layer="596" to-port="0" />
		<edge from-layer="594" from-port="0" to-layer="599" to-port="2" />
		<edge from-layer="595" from-port="0" to-layer="597" to-port="0" />
		<edge from-layer="596" from-port="1" to-layer="597" to-port="1" />
		<edge from-layer="597" from-port="2" to-layer="599" to-port="3" />
		<edge from-layer="598" from-port="0" to-layer="599" to-port="4" />
		<edge from-layer="599" from-port="5" to-layer="600" to-port="2" />
		<edge from-layer="600" from-port="3" to-layer="601" to-port="1" />
		<edge from-layer="601" from-port="2" to-layer="602" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<nncf>
			<friendly_names_were_updated value="True" />
			<quantization>
				<advanced_parameters value="{}" />
				<fast_bias_correction value="True" />
				<ignored_scope>
					<patterns value="['/(Sub|Mul|Conv|Concat|AveragePool|MaxPool|at_4/|to_4/(Resize|Add|narrow)).*']" />
				</ignored_scope>
				<model_type value="None" />
				<preset value="None" />
				<subset_size value="200" />
				<target_device value="ANY" />
			</quantization>
			<version value="3.5.0" />
		</nncf>
	</rt_info>
</net>
